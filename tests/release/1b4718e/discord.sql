BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0002');
CREATE TABLE attendance (
	person_id INTEGER NOT NULL, 
	table_id INTEGER NOT NULL, 
	chat_id INTEGER, 
	CONSTRAINT pk_attendance PRIMARY KEY (person_id, table_id), 
	CONSTRAINT fk_attendance_person_id FOREIGN KEY(person_id) REFERENCES people (id) ON DELETE CASCADE, 
	CONSTRAINT fk_attendance_table_id FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE, 
	CONSTRAINT fk_attendance_chat_id FOREIGN KEY(chat_id) REFERENCES chats (id) ON DELETE SET NULL
);
INSERT INTO "attendance" VALUES(1,1,1);
INSERT INTO "attendance" VALUES(2,1,1);
INSERT INTO "attendance" VALUES(3,1,1);
INSERT INTO "attendance" VALUES(4,1,1);
INSERT INTO "attendance" VALUES(5,2,1);
INSERT INTO "attendance" VALUES(6,2,1);
INSERT INTO "attendance" VALUES(7,2,1);
INSERT INTO "attendance" VALUES(8,2,1);
INSERT INTO "attendance" VALUES(9,3,1);
INSERT INTO "attendance" VALUES(10,3,1);
INSERT INTO "attendance" VALUES(11,3,1);
INSERT INTO "attendance" VALUES(12,3,1);
INSERT INTO "attendance" VALUES(1,4,1);
INSERT INTO "attendance" VALUES(2,4,1);
INSERT INTO "attendance" VALUES(3,4,1);
INSERT INTO "attendance" VALUES(4,4,1);
INSERT INTO "attendance" VALUES(1,5,1);
INSERT INTO "attendance" VALUES(2,5,1);
INSERT INTO "attendance" VALUES(3,5,1);
INSERT INTO "attendance" VALUES(4,5,1);
INSERT INTO "attendance" VALUES(1,6,1);
INSERT INTO "attendance" VALUES(2,6,1);
INSERT INTO "attendance" VALUES(3,6,1);
INSERT INTO "attendance" VALUES(4,6,1);
INSERT INTO "attendance" VALUES(6,7,2);
INSERT INTO "attendance" VALUES(7,7,2);
INSERT INTO "attendance" VALUES(8,8,3);
INSERT INTO "attendance" VALUES(11,8,3);
INSERT INTO "attendance" VALUES(1,9,1);
INSERT INTO "attendance" VALUES(2,9,1);
INSERT INTO "attendance" VALUES(3,9,1);
INSERT INTO "attendance" VALUES(4,9,1);
CREATE TABLE chats (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	platform TEXT NOT NULL, 
	channel_id TEXT NOT NULL, 
	topic_id TEXT NOT NULL, 
	title TEXT NOT NULL, 
	language TEXT NOT NULL, 
	text_only BOOLEAN NOT NULL, 
	options JSON NOT NULL, 
	table_id INTEGER, 
	CONSTRAINT fk_chats_table_id FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE SET NULL, 
	CONSTRAINT uq_chats_platform UNIQUE (platform, channel_id, topic_id)
);
INSERT INTO "chats" VALUES(1,'discord','1048','','#cards','en',0,'{"players": 4, "first_lead": "every_deal", "scoring": "regular", "cap": 30, "cap_on": "penalty", "deals": 1, "must_beat": false, "last_card_rule": true, "clock": 60, "level": "normal", "hints": true}',9);
INSERT INTO "chats" VALUES(2,'discord','1050','','#other','en',0,'{}',7);
INSERT INTO "chats" VALUES(3,'discord','1052','','#third','en',0,'{"players": 4, "first_lead": "every_deal", "scoring": "regular", "cap": 30, "cap_on": "penalty", "deals": null, "must_beat": true, "last_card_rule": true, "clock": 60, "level": "normal", "hints": false}',8);
CREATE TABLE deals (
	table_id INTEGER NOT NULL, 
	number INTEGER NOT NULL, 
	record JSON NOT NULL, 
	ended_at DOUBLE NOT NULL, 
	CONSTRAINT pk_deals PRIMARY KEY (table_id, number), 
	CONSTRAINT fk_deals_table_id FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
INSERT INTO "deals" VALUES(1,1,'{"hands": ["4D 5C 5H 6S 7D 8C 9C 9S JH KD AS 2D 3C", "4C 4H 5D 6D 6C 7C 8H TD TH JS QC 2S 3H", "4S 5S 6H 7H 7S 8D 8S 9D 9H JD QD KC AD", "TC TS JC QH QS KH KS AC AH 2C 2H 3D 3S"], "moves": ["4D", "4C", "4S", "TC", "JH", "JS", "QD", "QH", "KD", "2S", "pass", "3D", "3C", "3H", "pass", "3S", "pass", "pass", "pass", "TS", "AS", "pass", "pass", "2C", "pass", "pass", "pass", "JC", "2D", "pass", "pass", "2H", "pass", "pass", "pass", "QS", "pass", "pass", "KC", "KH", "pass", "pass", "AD", "AC", "pass", "pass", "pass", "KS", "pass", "pass", "pass", "AH"], "leader": null}',1800000000.0);
INSERT INTO "deals" VALUES(1,2,'{"hands": ["4D 5C 5H 6S 7D 8C 9C 9S JH KD AS 2D 3C", "4C 4H 5D 6D 6C 7C 8H TD TH JS QC 2S 3H", "4S 5S 6H 7H 7S 8D 8S 9D 9H JD QD KC AD", "TC TS JC QH QS KH KS AC AH 2C 2H 3D 3S"], "moves": ["4D", "4C", "4S", "TC", "JH", "JS", "QD", "QH", "KD", "2S", "pass", "3D", "3C", "3H", "pass", "3S", "pass", "pass", "pass", "TS", "AS", "pass", "pass", "2C", "pass", "pass", "pass", "JC", "2D", "pass", "pass", "2H", "pass", "pass", "pass", "QS", "pass", "pass", "KC", "KH", "pass", "pass", "AD", "AC", "pass", "pass", "pass", "KS", "pass", "pass", "pass", "AH"], "leader": null}',1800000000.0);
INSERT INTO "deals" VALUES(1,3,'{"hands": ["4D 5C 5H 6S 7D 8C 9C 9S JH KD AS 2D 3C", "4C 4H 5D 6D 6C 7C 8H TD TH JS QC 2S 3H", "4S 5S 6H 7H 7S 8D 8S 9D 9H JD QD KC AD", "TC TS JC QH QS KH KS AC AH 2C 2H 3D 3S"], "moves": ["4D", "4C", "4S", "TC", "JH", "JS", "QD", "QH", "KD", "2S", "pass", "3D", "3C", "3H", "pass", "3S", "pass", "pass", "pass", "TS", "AS", "pass", "pass", "2C", "pass", "pass", "pass", "JC", "2D", "pass", "pass", "2H", "pass", "pass", "pass", "QS", "pass", "pass", "KC", "KH", "pass", "pass", "AD", "AC", "pass", "pass", "pass", "KS", "pass", "pass", "pass", "AH"], "leader": null}',1800000000.0);
INSERT INTO "deals" VALUES(1,4,'{"hands": ["4D 5C 5H 6S 7D 8C 9C 9S JH KD AS 2D 3C", "4C 4H 5D 6D 6C 7C 8H TD TH JS QC 2S 3H", "4S 5S 6H 7H 7S 8D 8S 9D 9H JD QD KC AD", "TC TS JC QH QS KH KS AC AH 2C 2H 3D 3S"], "moves": ["4D", "4C", "4S", "TC", "JH", "JS", "QD", "QH", "KD", "2S", "pass", "3D", "3C", "3H", "pass", "3S", "pass", "pass", "pass", "TS", "AS", "pass", "pass", "2C", "pass", "pass", "pass", "JC", "2D", "pass", "pass", "2H", "pass", "pass", "pass", "QS", "pass", "pass", "KC", "KH", "pass", "pass", "AD", "AC", "pass", "pass", "pass", "KS", "pass", "pass", "pass", "AH"], "leader": null}',1800000000.0);
INSERT INTO "deals" VALUES(1,5,'{"hands": ["4D 5C 5H 6S 7D 8C 9C 9S JH KD AS 2D 3C", "4C 4H 5D 6D 6C 7C 8H TD TH JS QC 2S 3H", "4S 5S 6H 7H 7S 8D 8S 9D 9H JD QD KC AD", "TC TS JC QH QS KH KS AC AH 2C 2H 3D 3S"], "moves": ["4D", "4C", "4S", "TC", "JH", "JS", "QD", "QH", "KD", "2S", "pass", "3D", "3C", "3H", "pass", "3S", "pass", "pass", "pass", "TS", "AS", "pass", "pass", "2C", "pass", "pass", "pass", "JC", "2D", "pass", "pass", "2H", "pass", "pass", "pass", "QS", "pass", "pass", "KC", "KH", "pass", "pass", "AD", "AC", "pass", "pass", "pass", "KS", "pass", "pass", "pass", "AH"], "leader": null}',1800000000.0);
INSERT INTO "deals" VALUES(1,6,'{"hands": ["4D 5C 5H 6S 7D 8C 9C 9S JH KD AS 2D 3C", "4C 4H 5D 6D 6C 7C 8H TD TH JS QC 2S 3H", "4S 5S 6H 7H 7S 8D 8S 9D 9H JD QD KC AD", "TC TS JC QH QS KH KS AC AH 2C 2H 3D 3S"], "moves": ["4D", "4C", "4S", "TC", "JH", "JS", "QD", "QH", "KD", "2S", "pass", "3D", "3C", "3H", "pass", "3S", "pass", "pass", "pass", "TS", "AS", "pass", "pass", "2C", "pass", "pass", "pass", "JC", "2D", "pass", "pass", "2H", "pass", "pass", "pass", "QS", "pass", "pass", "KC", "KH", "pass", "pass", "AD", "AC", "pass", "pass", "pass", "KS", "pass", "pass", "pass", "AH"], "leader": null}',1800000000.0);
INSERT INTO "deals" VALUES(1,7,'{"hands": ["4D 5C 5H 6S 7D 8C 9C 9S JH KD AS 2D 3C", "4C 4H 5D 6D 6C 7C 8H TD TH JS QC 2S 3H", "4S 5S 6H 7H 7S 8D 8S 9D 9H JD QD KC AD", "TC TS JC QH QS KH KS AC AH 2C 2H 3D 3S"], "moves": ["4D", "4C", "4S", "TC", "JH", "JS", "QD", "QH", "KD", "2S", "pass", "3D", "3C", "3H", "pass", "3S", "pass", "pass", "pass", "TS", "AS", "pass", "pass", "2C", "pass", "pass", "pass", "JC", "2D", "pass", "pass", "2H", "pass", "pass", "pass", "QS", "pass", "pass", "KC", "KH", "pass", "pass", "AD", "AC", "pass", "pass", "pass", "KS", "pass", "pass", "pass", "AH"], "leader": null}',1800000000.0);
INSERT INTO "deals" VALUES(1,8,'{"hands": ["4D 5C 5H 6S 7D 8C 9C 9S JH KD AS 2D 3C", "4C 4H 5D 6D 6C 7C 8H TD TH JS QC 2S 3H", "4S 5S 6H 7H 7S 8D 8S 9D 9H JD QD KC AD", "TC TS JC QH QS KH KS AC AH 2C 2H 3D 3S"], "moves": ["4D", "4C", "4S", "TC", "JH", "JS", "QD", "QH", "KD", "2S", "pass", "3D", "3C", "3H", "pass", "3S", "pass", "pass", "pass", "TS", "AS", "pass", "pass", "2C", "pass", "pass", "pass", "JC", "2D", "pass", "pass", "2H", "pass", "pass", "pass", "QS", "pass", "pass", "KC", "KH", "pass", "pass", "AD", "AC", "pass", "pass", "pass", "KS", "pass", "pass", "pass", "AH"], "leader": null}',1800000000.0);
INSERT INTO "deals" VALUES(1,9,'{"hands": ["4D 5C 5H 6S 7D 8C 9C 9S JH KD AS 2D 3C", "4C 4H 5D 6D 6C 7C 8H TD TH JS QC 2S 3H", "4S 5S 6H 7H 7S 8D 8S 9D 9H JD QD KC AD", "TC TS JC QH QS KH KS AC AH 2C 2H 3D 3S"], "moves": ["4D", "4C", "4S", "TC", "JH", "JS", "QD", "QH", "KD", "2S", "pass", "3D", "3C", "3H", "pass", "3S", "pass", "pass", "pass", "TS", "AS", "pass", "pass", "2C", "pass", "pass", "pass", "JC", "2D", "pass", "pass", "2H", "pass", "pass", "pass", "QS", "pass", "pass", "KC", "KH", "pass", "pass", "AD", "AC", "pass", "pass", "pass", "KS", "pass", "pass", "pass", "AH"], "leader": null}',1800000000.0);
INSERT INTO "deals" VALUES(1,10,'{"hands": ["4D 5C 5H 6S 7D 8C 9C 9S JH KD AS 2D 3C", "4C 4H 5D 6D 6C 7C 8H TD TH JS QC 2S 3H", "4S 5S 6H 7H 7S 8D 8S 9D 9H JD QD KC AD", "TC TS JC QH QS KH KS AC AH 2C 2H 3D 3S"], "moves": ["4D", "4C", "4S", "TC", "JH", "JS", "QD", "QH", "KD", "2S", "pass", "3D", "3C", "3H", "pass", "3S", "pass", "pass", "pass", "TS", "AS", "pass", "pass", "2C", "pass", "pass", "pass", "JC", "2D", "pass", "pass", "2H", "pass", "pass", "pass", "QS", "pass", "pass", "KC", "KH", "pass", "pass", "AD", "AC", "pass", "pass", "pass", "KS", "pass", "pass", "pass", "AH"], "leader": null}',1800000000.0);
INSERT INTO "deals" VALUES(1,11,'{"hands": ["4D 5C 5H 6S 7D 8C 9C 9S JH KD AS 2D 3C", "4C 4H 5D 6D 6C 7C 8H TD TH JS QC 2S 3H", "4S 5S 6H 7H 7S 8D 8S 9D 9H JD QD KC AD", "TC TS JC QH QS KH KS AC AH 2C 2H 3D 3S"], "moves": ["4D", "4C", "4S", "TC", "JH", "JS", "QD", "QH", "KD", "2S", "pass", "3D", "3C", "3H", "pass", "3S", "pass", "pass", "pass", "TS", "AS", "pass", "pass", "2C", "pass", "pass", "pass", "JC", "2D", "pass", "pass", "2H", "pass", "pass", "pass", "QS", "pass", "pass", "KC", "KH", "pass", "pass", "AD", "AC", "pass", "pass", "pass", "KS", "pass", "pass", "pass", "AH"], "leader": null}',1800000000.0);
INSERT INTO "deals" VALUES(2,1,'{"hands": ["4D 5C 5H 6S 7D 8C 9C 9S JH KD AS 2D 3C", "4C 4H 5D 6D 6C 7C 8H TD TH JS QC 2S 3H", "4S 5S 6H 7H 7S 8D 8S 9D 9H JD QD KC AD", "TC TS JC QH QS KH KS AC AH 2C 2H 3D 3S"], "moves": ["4D", "4C", "4S", "TC", "JH", "JS", "QD", "QH", "KD", "2S", "pass", "3D", "3C", "3H", "pass", "3S", "pass", "pass", "pass", "TS", "AS", "pass", "pass", "2C", "pass", "pass", "pass", "JC", "2D", "pass", "pass", "2H", "pass", "pass", "pass", "QS", "pass", "pass", "KC", "KH", "pass", "pass", "AD", "AC", "pass", "pass", "pass", "KS", "pass", "pass", "pass", "AH"], "leader": null}',1.80000003500699949261e+09);
INSERT INTO "deals" VALUES(3,1,'{"hands": ["4D 5C 5H 6S 7D 8C 9C 9S JH KD AS 2D 3C", "4C 4H 5D 6D 6C 7C 8H TD TH JS QC 2S 3H", "4S 5S 6H 7H 7S 8D 8S 9D 9H JD QD KC AD", "TC TS JC QH QS KH KS AC AH 2C 2H 3D 3S"], "moves": ["4D", "4C", "4S", "TC", "JH", "JS", "QD", "QH", "KD", "2S", "pass", "3D", "3C", "3H", "pass", "3S", "pass", "pass", "pass", "TS", "AS", "pass", "pass", "2C", "pass", "pass", "pass", "JC", "2D", "pass", "pass", "2H", "pass", "pass", "pass", "QS", "pass", "pass", "KC", "KH", "pass", "pass", "AD", "AC", "pass", "pass", "pass", "KS", "pass", "pass", "pass", "AH"], "leader": null}',1.8000000450089993477e+09);
INSERT INTO "deals" VALUES(4,1,'{"hands": ["4D 5C 5H 6S 7D 8C 9C 9S JH KD AS 2D 3C", "4C 4H 5D 6D 6C 7C 8H TD TH JS QC 2S 3H", "4S 5S 6H 7H 7S 8D 8S 9D 9H JD QD KC AD", "TC TS JC QH QS KH KS AC AH 2C 2H 3D 3S"], "moves": ["4D", "4C", "4S", "TC", "JH", "JS", "QD", "QH", "KD", "2S", "pass", "3D", "3C", "3H", "pass", "3S", "pass", "pass", "pass", "TS", "AS", "pass", "pass", "2C", "pass", "pass", "pass", "JC", "2D", "pass", "pass", "2H", "pass", "pass", "pass", "QS", "pass", "pass", "KC", "KH", "pass", "pass", "AD", "AC", "pass", "pass", "pass", "KS", "pass", "pass", "pass", "AH"], "leader": null}',1.80000005000999927515e+09);
INSERT INTO "deals" VALUES(5,1,'{"hands": ["4D 5C 5H 6S 7D 8C 9C 9S JH KD AS 2D 3C", "4C 4H 5D 6D 6C 7C 8H TD TH JS QC 2S 3H", "4S 5S 6H 7H 7S 8D 8S 9D 9H JD QD KC AD", "TC TS JC QH QS KH KS AC AH 2C 2H 3D 3S"], "moves": ["4D", "4C", "4S", "TC", "JH", "JS", "QD", "QH", "KD", "2S", "pass", "3D", "3C", "3H", "pass", "3S", "pass", "pass", "pass", "TS", "AS", "pass", "pass", "2C", "pass", "pass", "pass", "JC", "2D", "pass", "pass", "2H", "pass", "pass", "pass", "QS", "pass", "pass", "KC", "KH", "pass", "pass", "AD", "AC", "pass", "pass", "pass", "KS", "pass", "pass", "pass", "AH"], "leader": null}',1.80000006001199913023e+09);
INSERT INTO "deals" VALUES(6,1,'{"hands": ["4D 5C 5H 6S 7D 8C 9C 9S JH KD AS 2D 3C", "4C 4H 5D 6D 6C 7C 8H TD TH JS QC 2S 3H", "4S 5S 6H 7H 7S 8D 8S 9D 9H JD QD KC AD", "TC TS JC QH QS KH KS AC AH 2C 2H 3D 3S"], "moves": ["4D", "4C", "4S", "TC", "JH", "JS", "QD", "QH", "KD", "2S", "pass", "3D", "3C", "3H", "pass", "3S", "pass", "pass", "pass", "TS", "AS", "pass", "pass", "2C", "pass", "pass", "pass", "JC", "2D", "pass", "pass", "2H", "pass", "pass", "pass", "QS", "pass", "pass", "KC", "KH", "pass", "pass", "AD", "AC", "pass", "pass", "pass", "KS", "pass", "pass", "pass", "AH"], "leader": null}',1.80000006501299905778e+09);
CREATE TABLE heard (
	digest TEXT NOT NULL, 
	at DOUBLE NOT NULL, 
	CONSTRAINT pk_heard PRIMARY KEY (digest)
);
INSERT INTO "heard" VALUES('35f9a48e3913755fd2176f95',1800000000.0);
INSERT INTO "heard" VALUES('6ab865c394ab77f63571275e',1800000000.0);
INSERT INTO "heard" VALUES('7a5d2b83ff82a6e103cd0460',1800000000.0);
INSERT INTO "heard" VALUES('ad6ef45a15398494b454f519',1800000000.0);
INSERT INTO "heard" VALUES('88d49a95d17a1b12815a13a9',1800000000.0);
INSERT INTO "heard" VALUES('29b176ff2afc104112ada2b2',1800000000.0);
INSERT INTO "heard" VALUES('909c5fe9157debee8abd3ba1',1800000000.0);
INSERT INTO "heard" VALUES('6d1d29db5dc89f1ba722e69d',1800000000.0);
INSERT INTO "heard" VALUES('df23da81af66636bc84f1bbb',1800000000.0);
INSERT INTO "heard" VALUES('ae578fd533f9533d626939f6',1800000000.0);
INSERT INTO "heard" VALUES('38c04efe3f11fa221c119af8',1800000000.0);
INSERT INTO "heard" VALUES('b79d1e7ed18780f8f1d925ad',1800000000.0);
INSERT INTO "heard" VALUES('5ad53db5e79c611f64ea9b8a',1800000000.0);
INSERT INTO "heard" VALUES('9e0e5fa160ae023973b9fddb',1800000000.0);
INSERT INTO "heard" VALUES('70b8b442e712e77c9f682843',1.80000007001399898532e+09);
INSERT INTO "heard" VALUES('1d826141826f969479c1964b',1.80000007001399898532e+09);
INSERT INTO "heard" VALUES('cd032b9b72cfe4a02f671796',1.80000007001399898532e+09);
INSERT INTO "heard" VALUES('da85a0a56a54dfdd2720adec',1.80000007001399898532e+09);
INSERT INTO "heard" VALUES('d820bc77b6091e288335fa16',1.80000007001399898532e+09);
INSERT INTO "heard" VALUES('d4857ccbb79cb0348a295e3d',1.80000007001399898532e+09);
INSERT INTO "heard" VALUES('3e25b70031af798ce076a971',1.80000007001399898532e+09);
INSERT INTO "heard" VALUES('0311b2296559a3ddcdebe894',1.80000007001399898532e+09);
INSERT INTO "heard" VALUES('0f65ec76456278fb82d415ff',1.80000007001399898532e+09);
INSERT INTO "heard" VALUES('6d00b27d4e10cdc737110b9c',1.80000007001399898532e+09);
INSERT INTO "heard" VALUES('81f171e8f33fead1d8d333c8',1.80000007001399898532e+09);
INSERT INTO "heard" VALUES('94205c696b41c0d0601357b1',1.80000007001399898532e+09);
INSERT INTO "heard" VALUES('130c6bd44442f69e1676aaa8',1.80000007001399898532e+09);
INSERT INTO "heard" VALUES('c1067644846a5067f41a019e',1.80000007001399898532e+09);
INSERT INTO "heard" VALUES('85f82d84eee68a69eafb64b4',1.80000007001399898532e+09);
INSERT INTO "heard" VALUES('65ae7e9fe57bbeaf6db947a1',1.80000007001399898532e+09);
INSERT INTO "heard" VALUES('68f43a025bba55a3a96e5db8',1.80000007151499891288e+09);
INSERT INTO "heard" VALUES('03fd0e5d3799b616bfd36465',1.80000007151499891288e+09);
INSERT INTO "heard" VALUES('3d7e67c5f7998546fd2ef4f5',1.80000007151499891288e+09);
INSERT INTO "heard" VALUES('01e2ef6d649cd26581b62026',1.80000007151499891288e+09);
INSERT INTO "heard" VALUES('305ce977ff420bc4490e0cc0',1.80000007501499891286e+09);
INSERT INTO "heard" VALUES('9409aac0efb51dcb04695783',1.80000007501499891286e+09);
INSERT INTO "heard" VALUES('5ea15cd771e07ef40eaab74c',1.80000007651599884025e+09);
INSERT INTO "heard" VALUES('c42d1b719154e9aebaf68455',1.80000007651599884025e+09);
INSERT INTO "heard" VALUES('acbcf58ccb051427e8e314bc',1.80000007651599884025e+09);
INSERT INTO "heard" VALUES('40472fd9bcf41919b4b88d3c',1.80000007801699876781e+09);
INSERT INTO "heard" VALUES('eea6938761813e73201c2702',1.80000007801699876781e+09);
INSERT INTO "heard" VALUES('b00915c097f57fe89305f1e4',1.80000008151699876779e+09);
INSERT INTO "heard" VALUES('05369158b8f99a937bcd7fdb',1.80000008301799869535e+09);
INSERT INTO "heard" VALUES('1dd615029788b2a895ad9291',1.80000008451899862291e+09);
INSERT INTO "heard" VALUES('4b5a45175a7ad052b9525559',1.80000008451899862291e+09);
INSERT INTO "heard" VALUES('301fcb3019c67f39520b1d5c',1.80000008601999855048e+09);
INSERT INTO "heard" VALUES('bf4d7076c02fdb94a58d0f44',1.80000008601999855048e+09);
INSERT INTO "heard" VALUES('3553e7bbfce65b49127321cb',1.80000008752099847787e+09);
INSERT INTO "heard" VALUES('6da6b633e05a11c525aa5137',1.80000008951999855046e+09);
INSERT INTO "heard" VALUES('c930e20649c1818c6619b170',1.80000009102099847793e+09);
INSERT INTO "heard" VALUES('d508269a5fb20906c524ecee',1.80000009252199840541e+09);
INSERT INTO "heard" VALUES('a9bdd31dc6bcb3327140909c',1.80000009452099847791e+09);
INSERT INTO "heard" VALUES('831f0f139703a64c9c1d4ff1',1.80000010202599811546e+09);
CREATE TABLE messages (
	table_id INTEGER NOT NULL, 
	kind TEXT NOT NULL, 
	reader_id INTEGER NOT NULL, 
	platform TEXT NOT NULL, 
	occasion INTEGER NOT NULL, 
	channel_id TEXT NOT NULL, 
	topic_id TEXT NOT NULL, 
	message_id TEXT NOT NULL, 
	CONSTRAINT pk_messages PRIMARY KEY (table_id, kind, reader_id), 
	CONSTRAINT fk_messages_table_id FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
INSERT INTO "messages" VALUES(7,'panel',6,'discord',1,'1034','','1276');
INSERT INTO "messages" VALUES(7,'board',2,'discord',1,'1050','','1277');
INSERT INTO "messages" VALUES(7,'panel',7,'discord',2,'1036','','1279');
INSERT INTO "messages" VALUES(8,'panel',8,'discord',3,'1038','','1294');
INSERT INTO "messages" VALUES(8,'board',3,'discord',3,'1052','','1296');
INSERT INTO "messages" VALUES(8,'panel',11,'discord',0,'','','');
INSERT INTO "messages" VALUES(9,'panel',1,'discord',7,'1024','','1319');
INSERT INTO "messages" VALUES(9,'board',1,'discord',5,'1048','','1316');
INSERT INTO "messages" VALUES(9,'panel',2,'discord',9,'1026','','1322');
INSERT INTO "messages" VALUES(9,'panel',3,'discord',11,'1028','','1324');
INSERT INTO "messages" VALUES(9,'panel',4,'discord',13,'1030','','1327');
CREATE TABLE outdated (
	platform TEXT NOT NULL, 
	table_id INTEGER NOT NULL, 
	version INTEGER NOT NULL, 
	CONSTRAINT pk_outdated PRIMARY KEY (platform, table_id), 
	CONSTRAINT fk_outdated_table_id FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
CREATE TABLE people (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	platform TEXT NOT NULL, 
	user_id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	locale TEXT NOT NULL, 
	language TEXT NOT NULL, 
	dm_id TEXT NOT NULL, 
	dm_closed BOOLEAN NOT NULL, 
	settings JSON NOT NULL, 
	options JSON NOT NULL, 
	table_id INTEGER, 
	practice_id INTEGER, 
	CONSTRAINT fk_people_practice_id FOREIGN KEY(practice_id) REFERENCES tables (id) ON DELETE SET NULL, 
	CONSTRAINT fk_people_table_id FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE SET NULL, 
	CONSTRAINT uq_people_platform UNIQUE (platform, user_id)
);
INSERT INTO "people" VALUES(1,'discord','1023','Ann','en-US','','1024',0,'{"sort_by_suit": false, "two_colours": false, "text_only": false, "play_only_move": false}','{}',9,NULL);
INSERT INTO "people" VALUES(2,'discord','1025','Bo','en-US','','1026',0,'{"sort_by_suit": false, "two_colours": false, "text_only": false, "play_only_move": false}','{}',9,NULL);
INSERT INTO "people" VALUES(3,'discord','1027','Cai','en-US','','1028',0,'{"sort_by_suit": false, "two_colours": false, "text_only": false, "play_only_move": false}','{}',9,NULL);
INSERT INTO "people" VALUES(4,'discord','1029','Dee','en-US','','1030',0,'{"sort_by_suit": false, "two_colours": false, "text_only": false, "play_only_move": false}','{}',9,NULL);
INSERT INTO "people" VALUES(5,'discord','1031','Eve','en-US','','1032',0,'{"sort_by_suit": false, "two_colours": false, "text_only": false, "play_only_move": false}','{}',NULL,NULL);
INSERT INTO "people" VALUES(6,'discord','1033','Fay','en-US','','1034',0,'{"sort_by_suit": false, "two_colours": false, "text_only": false, "play_only_move": false}','{}',7,NULL);
INSERT INTO "people" VALUES(7,'discord','1035','Gus','en-US','','1036',0,'{"sort_by_suit": false, "two_colours": false, "text_only": false, "play_only_move": false}','{}',7,NULL);
INSERT INTO "people" VALUES(8,'discord','1037','Hal','en-US','','1038',0,'{"sort_by_suit": false, "two_colours": false, "text_only": false, "play_only_move": false}','{}',8,NULL);
INSERT INTO "people" VALUES(9,'discord','1039','Ivy','en-US','','1040',0,'{"sort_by_suit": false, "two_colours": false, "text_only": false, "play_only_move": false}','{}',NULL,NULL);
INSERT INTO "people" VALUES(10,'discord','1041','Jo','en-US','','1042',0,'{"sort_by_suit": false, "two_colours": false, "text_only": false, "play_only_move": false}','{}',NULL,NULL);
INSERT INTO "people" VALUES(11,'discord','1043','Kit','en-US','','1044',0,'{"sort_by_suit": false, "two_colours": false, "text_only": false, "play_only_move": false}','{}',NULL,NULL);
INSERT INTO "people" VALUES(12,'discord','1045','Lee','en-US','','1046',0,'{"sort_by_suit": false, "two_colours": false, "text_only": false, "play_only_move": false}','{}',NULL,NULL);
CREATE TABLE ratings (
	chat_id INTEGER NOT NULL, 
	person_id INTEGER NOT NULL, 
	mu DOUBLE NOT NULL, 
	sigma DOUBLE NOT NULL, 
	matches INTEGER NOT NULL, 
	CONSTRAINT pk_ratings PRIMARY KEY (chat_id, person_id), 
	CONSTRAINT fk_ratings_chat_id FOREIGN KEY(chat_id) REFERENCES chats (id) ON DELETE CASCADE, 
	CONSTRAINT fk_ratings_person_id FOREIGN KEY(person_id) REFERENCES people (id) ON DELETE CASCADE
);
INSERT INTO "ratings" VALUES(1,1,3.02587857001492679378e+01,6.03496913835361947775e+00,4);
INSERT INTO "ratings" VALUES(1,2,1.41191087051473136422e+01,6.09549198348932819158e+00,4);
INSERT INTO "ratings" VALUES(1,3,1.41191087051473136422e+01,6.09549198348932819158e+00,4);
INSERT INTO "ratings" VALUES(1,4,4.15906608334962868411e+01,6.28209699616910111075e+00,4);
INSERT INTO "ratings" VALUES(1,5,2.76353894931404973087e+01,7.50156777355507387028e+00,1);
INSERT INTO "ratings" VALUES(1,6,1.97292210137190053842e+01,7.50156777355507387028e+00,1);
INSERT INTO "ratings" VALUES(1,7,1.97292210137190053842e+01,7.50156777355507387028e+00,1);
INSERT INTO "ratings" VALUES(1,8,3.29061684794214954759e+01,7.50156777355507387028e+00,1);
INSERT INTO "ratings" VALUES(1,9,2.76353894931404973087e+01,7.50156777355507387028e+00,1);
INSERT INTO "ratings" VALUES(1,10,1.97292210137190053842e+01,7.50156777355507387028e+00,1);
INSERT INTO "ratings" VALUES(1,11,1.97292210137190053842e+01,7.50156777355507387028e+00,1);
INSERT INTO "ratings" VALUES(1,12,3.29061684794214954759e+01,7.50156777355507387028e+00,1);
CREATE TABLE scores (
	table_id INTEGER NOT NULL, 
	deal INTEGER NOT NULL, 
	seat INTEGER NOT NULL, 
	person_id INTEGER, 
	human BOOLEAN NOT NULL, 
	penalty INTEGER NOT NULL, 
	net INTEGER NOT NULL, 
	CONSTRAINT pk_scores PRIMARY KEY (table_id, deal, seat), 
	CONSTRAINT fk_scores_person_id FOREIGN KEY(person_id) REFERENCES people (id) ON DELETE SET NULL, 
	CONSTRAINT fk_scores_table_id FOREIGN KEY(table_id, deal) REFERENCES deals (table_id, number) ON DELETE CASCADE
);
INSERT INTO "scores" VALUES(1,1,0,1,1,7,-7);
INSERT INTO "scores" VALUES(1,1,1,2,1,18,-18);
INSERT INTO "scores" VALUES(1,1,2,3,1,18,-18);
INSERT INTO "scores" VALUES(1,1,3,4,1,0,43);
INSERT INTO "scores" VALUES(1,2,0,1,1,7,-7);
INSERT INTO "scores" VALUES(1,2,1,2,1,18,-18);
INSERT INTO "scores" VALUES(1,2,2,3,1,18,-18);
INSERT INTO "scores" VALUES(1,2,3,4,1,0,43);
INSERT INTO "scores" VALUES(1,3,0,1,1,7,-7);
INSERT INTO "scores" VALUES(1,3,1,2,1,18,-18);
INSERT INTO "scores" VALUES(1,3,2,3,1,18,-18);
INSERT INTO "scores" VALUES(1,3,3,4,1,0,43);
INSERT INTO "scores" VALUES(1,4,0,1,1,7,-7);
INSERT INTO "scores" VALUES(1,4,1,2,1,18,-18);
INSERT INTO "scores" VALUES(1,4,2,3,1,18,-18);
INSERT INTO "scores" VALUES(1,4,3,4,1,0,43);
INSERT INTO "scores" VALUES(1,5,0,1,1,7,-7);
INSERT INTO "scores" VALUES(1,5,1,2,1,18,-18);
INSERT INTO "scores" VALUES(1,5,2,3,1,18,-18);
INSERT INTO "scores" VALUES(1,5,3,4,1,0,43);
INSERT INTO "scores" VALUES(1,6,0,1,1,7,-7);
INSERT INTO "scores" VALUES(1,6,1,2,1,18,-18);
INSERT INTO "scores" VALUES(1,6,2,3,1,18,-18);
INSERT INTO "scores" VALUES(1,6,3,4,1,0,43);
INSERT INTO "scores" VALUES(1,7,0,1,1,7,-7);
INSERT INTO "scores" VALUES(1,7,1,2,1,18,-18);
INSERT INTO "scores" VALUES(1,7,2,3,1,18,-18);
INSERT INTO "scores" VALUES(1,7,3,4,1,0,43);
INSERT INTO "scores" VALUES(1,8,0,1,1,7,-7);
INSERT INTO "scores" VALUES(1,8,1,2,1,18,-18);
INSERT INTO "scores" VALUES(1,8,2,3,1,18,-18);
INSERT INTO "scores" VALUES(1,8,3,4,1,0,43);
INSERT INTO "scores" VALUES(1,9,0,1,1,7,-7);
INSERT INTO "scores" VALUES(1,9,1,2,1,18,-18);
INSERT INTO "scores" VALUES(1,9,2,3,1,18,-18);
INSERT INTO "scores" VALUES(1,9,3,4,1,0,43);
INSERT INTO "scores" VALUES(1,10,0,1,1,7,-7);
INSERT INTO "scores" VALUES(1,10,1,2,1,18,-18);
INSERT INTO "scores" VALUES(1,10,2,3,1,18,-18);
INSERT INTO "scores" VALUES(1,10,3,4,1,0,43);
INSERT INTO "scores" VALUES(1,11,0,1,1,7,-7);
INSERT INTO "scores" VALUES(1,11,1,2,1,18,-18);
INSERT INTO "scores" VALUES(1,11,2,3,1,18,-18);
INSERT INTO "scores" VALUES(1,11,3,4,1,0,43);
INSERT INTO "scores" VALUES(2,1,0,5,1,7,-7);
INSERT INTO "scores" VALUES(2,1,1,6,1,18,-18);
INSERT INTO "scores" VALUES(2,1,2,7,1,18,-18);
INSERT INTO "scores" VALUES(2,1,3,8,1,0,43);
INSERT INTO "scores" VALUES(3,1,0,9,1,7,-7);
INSERT INTO "scores" VALUES(3,1,1,10,1,18,-18);
INSERT INTO "scores" VALUES(3,1,2,11,1,18,-18);
INSERT INTO "scores" VALUES(3,1,3,12,1,0,43);
INSERT INTO "scores" VALUES(4,1,0,1,1,7,-7);
INSERT INTO "scores" VALUES(4,1,1,2,1,18,-18);
INSERT INTO "scores" VALUES(4,1,2,3,1,18,-18);
INSERT INTO "scores" VALUES(4,1,3,4,1,0,43);
INSERT INTO "scores" VALUES(5,1,0,1,1,7,-7);
INSERT INTO "scores" VALUES(5,1,1,2,1,18,-18);
INSERT INTO "scores" VALUES(5,1,2,3,1,18,-18);
INSERT INTO "scores" VALUES(5,1,3,4,1,0,43);
INSERT INTO "scores" VALUES(6,1,0,1,1,7,-7);
INSERT INTO "scores" VALUES(6,1,1,2,1,18,-18);
INSERT INTO "scores" VALUES(6,1,2,3,1,18,-18);
INSERT INTO "scores" VALUES(6,1,3,4,1,0,43);
CREATE TABLE showings (
	chat_id INTEGER NOT NULL, 
	table_id INTEGER NOT NULL, 
	CONSTRAINT pk_showings PRIMARY KEY (chat_id, table_id), 
	CONSTRAINT fk_showings_chat_id FOREIGN KEY(chat_id) REFERENCES chats (id) ON DELETE CASCADE, 
	CONSTRAINT fk_showings_table_id FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
INSERT INTO "showings" VALUES(1,1);
INSERT INTO "showings" VALUES(1,2);
INSERT INTO "showings" VALUES(1,3);
INSERT INTO "showings" VALUES(1,4);
INSERT INTO "showings" VALUES(1,5);
INSERT INTO "showings" VALUES(1,6);
INSERT INTO "showings" VALUES(2,7);
INSERT INTO "showings" VALUES(3,8);
INSERT INTO "showings" VALUES(1,9);
CREATE TABLE tables (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	version INTEGER NOT NULL, 
	snapshot TEXT NOT NULL, 
	due_at DOUBLE, 
	code TEXT, 
	practice BOOLEAN NOT NULL, 
	rated BOOLEAN NOT NULL, 
	rematch_of INTEGER, 
	sitting_id INTEGER, 
	ending TEXT, 
	ended_at DOUBLE, 
	CONSTRAINT fk_tables_rematch_of FOREIGN KEY(rematch_of) REFERENCES tables (id) ON DELETE SET NULL, 
	CONSTRAINT uq_tables_code UNIQUE (code), 
	CONSTRAINT uq_tables_rematch_of UNIQUE (rematch_of)
);
INSERT INTO "tables" VALUES(1,312,'{"format":1,"practice":false,"code":"3C7JDHAJ","since":1800000000.0,"host_id":1,"sitting_id":null,"rated":true,"prompted_at":null,"warned":false,"options":{"players":4,"first_lead":"every_deal","scoring":"regular","cap":null,"cap_on":"penalty","deals":11,"must_beat":true,"last_card_rule":true,"clock":60,"level":"normal","hints":false},"seats":[{"person":1,"control":"player","chat_id":1,"joined_after":0,"spare":false,"timeouts":0,"votes_to_end":false,"menu":"plays","picks":"","kind":0,"page":0,"occasion":312,"acted_at":1800000000.0,"touched":312},{"person":2,"control":"player","chat_id":1,"joined_after":0,"spare":false,"timeouts":0,"votes_to_end":false,"menu":"plays","picks":"","kind":0,"page":0,"occasion":312,"acted_at":1800000000.0,"touched":312},{"person":3,"control":"player","chat_id":1,"joined_after":0,"spare":false,"timeouts":0,"votes_to_end":false,"menu":"plays","picks":"","kind":0,"page":0,"occasion":312,"acted_at":1800000000.0,"touched":312},{"person":4,"control":"player","chat_id":1,"joined_after":0,"spare":false,"timeouts":0,"votes_to_end":false,"menu":"plays","picks":"","kind":0,"page":0,"occasion":312,"acted_at":1800000000.0,"touched":312}],"newcomers":[],"boards":[{"chat":1,"joined_after":0,"occasion":312,"refused":null}],"kicked":[],"expected":[],"pause":null,"ending":"finished","deals_over":11,"deal":{"hands":["4D 5C 5H 6S 7D 8C 9C 9S JH KD AS 2D 3C","4C 4H 5D 6D 6C 7C 8H TD TH JS QC 2S 3H","4S 5S 6H 7H 7S 8D 8S 9D 9H JD QD KC AD","TC TS JC QH QS KH KS AC AH 2C 2H 3D 3S"],"moves":["4D","4C","4S","TC","JH","JS","QD","QH","KD","2S","pass","3D","3C","3H","pass","3S","pass","pass","pass","TS","AS","pass","pass","2C","pass","pass","pass","JC","2D","pass","pass","2H","pass","pass","pass","QS","pass","pass","KC","KH","pass","pass","AD","AC","pass","pass","pass","KS","pass","pass","pass","AH"],"leader":null}}',NULL,NULL,0,1,NULL,NULL,'finished',1800000000.0);
INSERT INTO "tables" VALUES(2,33,'{"format":1,"practice":false,"code":"86WUKAUX","since":1800000035.0069995,"host_id":5,"sitting_id":null,"rated":true,"prompted_at":null,"warned":false,"options":{"players":4,"first_lead":"every_deal","scoring":"regular","cap":null,"cap_on":"penalty","deals":1,"must_beat":true,"last_card_rule":true,"clock":60,"level":"normal","hints":false},"seats":[{"person":5,"control":"player","chat_id":1,"joined_after":0,"spare":false,"timeouts":0,"votes_to_end":false,"menu":"plays","picks":"","kind":0,"page":0,"occasion":33,"acted_at":1800000035.0069995,"touched":33},{"person":6,"control":"player","chat_id":1,"joined_after":0,"spare":false,"timeouts":0,"votes_to_end":false,"menu":"plays","picks":"","kind":0,"page":0,"occasion":33,"acted_at":1800000035.0069995,"touched":33},{"person":7,"control":"player","chat_id":1,"joined_after":0,"spare":false,"timeouts":0,"votes_to_end":false,"menu":"plays","picks":"","kind":0,"page":0,"occasion":33,"acted_at":1800000035.0069995,"touched":33},{"person":8,"control":"player","chat_id":1,"joined_after":0,"spare":false,"timeouts":0,"votes_to_end":false,"menu":"plays","picks":"","kind":0,"page":0,"occasion":33,"acted_at":1800000035.0069995,"touched":33}],"newcomers":[],"boards":[{"chat":1,"joined_after":0,"occasion":33,"refused":null}],"kicked":[],"expected":[],"pause":null,"ending":"finished","deals_over":1,"deal":{"hands":["4D 5C 5H 6S 7D 8C 9C 9S JH KD AS 2D 3C","4C 4H 5D 6D 6C 7C 8H TD TH JS QC 2S 3H","4S 5S 6H 7H 7S 8D 8S 9D 9H JD QD KC AD","TC TS JC QH QS KH KS AC AH 2C 2H 3D 3S"],"moves":["4D","4C","4S","TC","JH","JS","QD","QH","KD","2S","pass","3D","3C","3H","pass","3S","pass","pass","pass","TS","AS","pass","pass","2C","pass","pass","pass","JC","2D","pass","pass","2H","pass","pass","pass","QS","pass","pass","KC","KH","pass","pass","AD","AC","pass","pass","pass","KS","pass","pass","pass","AH"],"leader":null}}',NULL,NULL,0,1,NULL,NULL,'finished',1.80000003500699949261e+09);
INSERT INTO "tables" VALUES(3,33,'{"format":1,"practice":false,"code":"GRS6625B","since":1800000045.0089993,"host_id":9,"sitting_id":null,"rated":true,"prompted_at":null,"warned":false,"options":{"players":4,"first_lead":"every_deal","scoring":"regular","cap":null,"cap_on":"penalty","deals":1,"must_beat":true,"last_card_rule":true,"clock":60,"level":"normal","hints":false},"seats":[{"person":9,"control":"player","chat_id":1,"joined_after":0,"spare":false,"timeouts":0,"votes_to_end":false,"menu":"plays","picks":"","kind":0,"page":0,"occasion":33,"acted_at":1800000045.0089993,"touched":33},{"person":10,"control":"player","chat_id":1,"joined_after":0,"spare":false,"timeouts":0,"votes_to_end":false,"menu":"plays","picks":"","kind":0,"page":0,"occasion":33,"acted_at":1800000045.0089993,"touched":33},{"person":11,"control":"player","chat_id":1,"joined_after":0,"spare":false,"timeouts":0,"votes_to_end":false,"menu":"plays","picks":"","kind":0,"page":0,"occasion":33,"acted_at":1800000045.0089993,"touched":33},{"person":12,"control":"player","chat_id":1,"joined_after":0,"spare":false,"timeouts":0,"votes_to_end":false,"menu":"plays","picks":"","kind":0,"page":0,"occasion":33,"acted_at":1800000045.0089993,"touched":33}],"newcomers":[],"boards":[{"chat":1,"joined_after":0,"occasion":33,"refused":null}],"kicked":[],"expected":[],"pause":null,"ending":"finished","deals_over":1,"deal":{"hands":["4D 5C 5H 6S 7D 8C 9C 9S JH KD AS 2D 3C","4C 4H 5D 6D 6C 7C 8H TD TH JS QC 2S 3H","4S 5S 6H 7H 7S 8D 8S 9D 9H JD QD KC AD","TC TS JC QH QS KH KS AC AH 2C 2H 3D 3S"],"moves":["4D","4C","4S","TC","JH","JS","QD","QH","KD","2S","pass","3D","3C","3H","pass","3S","pass","pass","pass","TS","AS","pass","pass","2C","pass","pass","pass","JC","2D","pass","pass","2H","pass","pass","pass","QS","pass","pass","KC","KH","pass","pass","AD","AC","pass","pass","pass","KS","pass","pass","pass","AH"],"leader":null}}',NULL,NULL,0,1,NULL,NULL,'finished',1.8000000450089993477e+09);
INSERT INTO "tables" VALUES(4,32,'{"format":1,"practice":false,"code":"JD74BQNT","since":1800000050.0099993,"host_id":1,"sitting_id":null,"rated":true,"prompted_at":null,"warned":false,"options":{"players":4,"first_lead":"every_deal","scoring":"regular","cap":null,"cap_on":"penalty","deals":1,"must_beat":true,"last_card_rule":true,"clock":60,"level":"normal","hints":false},"seats":[{"person":1,"control":"player","chat_id":1,"joined_after":0,"spare":false,"timeouts":0,"votes_to_end":false,"menu":"plays","picks":"","kind":0,"page":0,"occasion":32,"acted_at":1800000050.0099993,"touched":32},{"person":2,"control":"player","chat_id":1,"joined_after":0,"spare":false,"timeouts":0,"votes_to_end":false,"menu":"plays","picks":"","kind":0,"page":0,"occasion":32,"acted_at":1800000050.0099993,"touched":32},{"person":3,"control":"player","chat_id":1,"joined_after":0,"spare":false,"timeouts":0,"votes_to_end":false,"menu":"plays","picks":"","kind":0,"page":0,"occasion":32,"acted_at":1800000050.0099993,"touched":32},{"person":4,"control":"player","chat_id":1,"joined_after":0,"spare":false,"timeouts":0,"votes_to_end":false,"menu":"plays","picks":"","kind":0,"page":0,"occasion":32,"acted_at":1800000050.0099993,"touched":32}],"newcomers":[],"boards":[{"chat":1,"joined_after":0,"occasion":32,"refused":null}],"kicked":[],"expected":[],"pause":null,"ending":"finished","deals_over":1,"deal":{"hands":["4D 5C 5H 6S 7D 8C 9C 9S JH KD AS 2D 3C","4C 4H 5D 6D 6C 7C 8H TD TH JS QC 2S 3H","4S 5S 6H 7H 7S 8D 8S 9D 9H JD QD KC AD","TC TS JC QH QS KH KS AC AH 2C 2H 3D 3S"],"moves":["4D","4C","4S","TC","JH","JS","QD","QH","KD","2S","pass","3D","3C","3H","pass","3S","pass","pass","pass","TS","AS","pass","pass","2C","pass","pass","pass","JC","2D","pass","pass","2H","pass","pass","pass","QS","pass","pass","KC","KH","pass","pass","AD","AC","pass","pass","pass","KS","pass","pass","pass","AH"],"leader":null}}',NULL,NULL,0,1,NULL,NULL,'finished',1.80000005000999927515e+09);
INSERT INTO "tables" VALUES(5,33,'{"format":1,"practice":false,"code":"NE8JMEDW","since":1800000060.0119991,"host_id":1,"sitting_id":null,"rated":true,"prompted_at":null,"warned":false,"options":{"players":4,"first_lead":"every_deal","scoring":"regular","cap":null,"cap_on":"penalty","deals":1,"must_beat":true,"last_card_rule":true,"clock":60,"level":"normal","hints":false},"seats":[{"person":1,"control":"player","chat_id":1,"joined_after":0,"spare":false,"timeouts":0,"votes_to_end":false,"menu":"plays","picks":"","kind":0,"page":0,"occasion":33,"acted_at":1800000060.0119991,"touched":33},{"person":2,"control":"player","chat_id":1,"joined_after":0,"spare":false,"timeouts":0,"votes_to_end":false,"menu":"plays","picks":"","kind":0,"page":0,"occasion":33,"acted_at":1800000060.0119991,"touched":33},{"person":3,"control":"player","chat_id":1,"joined_after":0,"spare":false,"timeouts":0,"votes_to_end":false,"menu":"plays","picks":"","kind":0,"page":0,"occasion":33,"acted_at":1800000060.0119991,"touched":33},{"person":4,"control":"player","chat_id":1,"joined_after":0,"spare":false,"timeouts":0,"votes_to_end":false,"menu":"plays","picks":"","kind":0,"page":0,"occasion":33,"acted_at":1800000060.0119991,"touched":33}],"newcomers":[],"boards":[{"chat":1,"joined_after":0,"occasion":33,"refused":null}],"kicked":[],"expected":[],"pause":null,"ending":"finished","deals_over":1,"deal":{"hands":["4D 5C 5H 6S 7D 8C 9C 9S JH KD AS 2D 3C","4C 4H 5D 6D 6C 7C 8H TD TH JS QC 2S 3H","4S 5S 6H 7H 7S 8D 8S 9D 9H JD QD KC AD","TC TS JC QH QS KH KS AC AH 2C 2H 3D 3S"],"moves":["4D","4C","4S","TC","JH","JS","QD","QH","KD","2S","pass","3D","3C","3H","pass","3S","pass","pass","pass","TS","AS","pass","pass","2C","pass","pass","pass","JC","2D","pass","pass","2H","pass","pass","pass","QS","pass","pass","KC","KH","pass","pass","AD","AC","pass","pass","pass","KS","pass","pass","pass","AH"],"leader":null}}',NULL,NULL,0,1,NULL,NULL,'finished',1.80000006001199913023e+09);
INSERT INTO "tables" VALUES(6,32,'{"format":1,"practice":false,"code":"6BPRM84K","since":1800000065.012999,"host_id":1,"sitting_id":null,"rated":true,"prompted_at":null,"warned":false,"options":{"players":4,"first_lead":"every_deal","scoring":"regular","cap":null,"cap_on":"penalty","deals":1,"must_beat":true,"last_card_rule":true,"clock":60,"level":"normal","hints":false},"seats":[{"person":1,"control":"player","chat_id":1,"joined_after":0,"spare":false,"timeouts":0,"votes_to_end":false,"menu":"plays","picks":"","kind":0,"page":0,"occasion":32,"acted_at":1800000065.012999,"touched":32},{"person":2,"control":"player","chat_id":1,"joined_after":0,"spare":false,"timeouts":0,"votes_to_end":false,"menu":"plays","picks":"","kind":0,"page":0,"occasion":32,"acted_at":1800000065.012999,"touched":32},{"person":3,"control":"player","chat_id":1,"joined_after":0,"spare":false,"timeouts":0,"votes_to_end":false,"menu":"plays","picks":"","kind":0,"page":0,"occasion":32,"acted_at":1800000065.012999,"touched":32},{"person":4,"control":"player","chat_id":1,"joined_after":0,"spare":false,"timeouts":0,"votes_to_end":false,"menu":"plays","picks":"","kind":0,"page":0,"occasion":32,"acted_at":1800000065.012999,"touched":32}],"newcomers":[],"boards":[{"chat":1,"joined_after":0,"occasion":32,"refused":null}],"kicked":[],"expected":[],"pause":null,"ending":"finished","deals_over":1,"deal":{"hands":["4D 5C 5H 6S 7D 8C 9C 9S JH KD AS 2D 3C","4C 4H 5D 6D 6C 7C 8H TD TH JS QC 2S 3H","4S 5S 6H 7H 7S 8D 8S 9D 9H JD QD KC AD","TC TS JC QH QS KH KS AC AH 2C 2H 3D 3S"],"moves":["4D","4C","4S","TC","JH","JS","QD","QH","KD","2S","pass","3D","3C","3H","pass","3S","pass","pass","pass","TS","AS","pass","pass","2C","pass","pass","pass","JC","2D","pass","pass","2H","pass","pass","pass","QS","pass","pass","KC","KH","pass","pass","AD","AC","pass","pass","pass","KS","pass","pass","pass","AH"],"leader":null}}',NULL,NULL,0,1,NULL,NULL,'finished',1.80000006501299905778e+09);
INSERT INTO "tables" VALUES(7,8,'{"format":1,"practice":false,"code":"DZJN6KTT","since":1800000076.5159988,"host_id":6,"sitting_id":null,"rated":false,"prompted_at":null,"warned":false,"options":{"players":4,"first_lead":"every_deal","scoring":"regular","cap":30,"cap_on":"penalty","deals":null,"must_beat":true,"last_card_rule":true,"clock":60,"level":"normal","hints":false},"seats":[{"person":6,"control":"player","chat_id":2,"joined_after":0,"spare":false,"timeouts":0,"votes_to_end":false,"menu":"plays","picks":"","kind":0,"page":0,"occasion":1,"acted_at":0.0,"touched":1},{"person":7,"control":"player","chat_id":2,"joined_after":0,"spare":false,"timeouts":0,"votes_to_end":false,"menu":"plays","picks":"","kind":0,"page":0,"occasion":2,"acted_at":0.0,"touched":2}],"newcomers":[],"boards":[{"chat":2,"joined_after":0,"occasion":1,"refused":null}],"kicked":[],"expected":[],"pause":null,"ending":null,"deals_over":0,"deal":null}',1.80000187651599884031e+09,'DZJN6KTT',0,0,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES(8,9,'{"format":1,"practice":false,"code":"6X2VWD3H","since":1800000081.5169988,"host_id":8,"sitting_id":null,"rated":false,"prompted_at":1800000079.5179987,"warned":false,"options":{"players":4,"first_lead":"every_deal","scoring":"regular","cap":30,"cap_on":"penalty","deals":null,"must_beat":true,"last_card_rule":true,"clock":60,"level":"normal","hints":false},"seats":[{"person":8,"control":"autopilot","chat_id":3,"joined_after":0,"spare":false,"timeouts":0,"votes_to_end":false,"menu":"plays","picks":"","kind":0,"page":0,"occasion":3,"acted_at":1800000081.5169988,"touched":8},{"person":11,"control":"left","chat_id":3,"joined_after":0,"spare":false,"timeouts":0,"votes_to_end":false,"menu":"plays","picks":"","kind":0,"page":0,"occasion":6,"acted_at":0.0,"touched":9},{"person":null,"control":"computer","chat_id":null,"joined_after":0,"spare":true,"timeouts":0,"votes_to_end":false,"menu":"plays","picks":"","kind":0,"page":0,"occasion":3,"acted_at":0.0,"touched":3},{"person":null,"control":"computer","chat_id":null,"joined_after":0,"spare":true,"timeouts":0,"votes_to_end":false,"menu":"plays","picks":"","kind":0,"page":0,"occasion":3,"acted_at":0.0,"touched":3}],"newcomers":[],"boards":[{"chat":3,"joined_after":0,"occasion":3,"refused":null}],"kicked":[],"expected":[],"pause":"break","ending":null,"deals_over":0,"deal":{"hands":["4D 5C 5H 6S 7D 8C 9C 9S JH KD AS 2D 3C","4C 4H 5D 6D 6C 7C 8H TD TH JS QC 2S 3H","4S 5S 6H 7H 7S 8D 8S 9D 9H JD QD KC AD","TC TS JC QH QS KH KS AC AH 2C 2H 3D 3S"],"moves":["4D 5C 6S 7D 8C"],"leader":null}}',1.80008648151699876789e+09,'6X2VWD3H',0,0,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES(9,30,'{"format":1,"practice":false,"code":"32A3GA8Q","since":1800000099.0239983,"host_id":1,"sitting_id":null,"rated":false,"prompted_at":1800000099.5219984,"warned":false,"options":{"players":4,"first_lead":"every_deal","scoring":"regular","cap":30,"cap_on":"penalty","deals":1,"must_beat":false,"last_card_rule":true,"clock":60,"level":"normal","hints":true},"seats":[{"person":1,"control":"player","chat_id":1,"joined_after":0,"spare":false,"timeouts":0,"votes_to_end":false,"menu":"pick","picks":"AS","kind":0,"page":0,"occasion":7,"acted_at":1800000102.025998,"touched":22},{"person":2,"control":"player","chat_id":1,"joined_after":0,"spare":false,"timeouts":0,"votes_to_end":false,"menu":"plays","picks":"","kind":0,"page":0,"occasion":9,"acted_at":1800000097.5229983,"touched":17},{"person":3,"control":"player","chat_id":1,"joined_after":0,"spare":false,"timeouts":0,"votes_to_end":false,"menu":"plays","picks":"","kind":0,"page":0,"occasion":11,"acted_at":1800000099.0239983,"touched":19},{"person":4,"control":"player","chat_id":1,"joined_after":0,"spare":false,"timeouts":0,"votes_to_end":false,"menu":"plays","picks":"","kind":0,"page":0,"occasion":13,"acted_at":1800000102.5239983,"touched":30}],"newcomers":[],"boards":[{"chat":1,"joined_after":0,"occasion":5,"refused":null}],"kicked":[],"expected":[],"pause":null,"ending":null,"deals_over":0,"deal":{"hands":["4D 5C 5H 6S 7D 8C 9C 9S JH KD AS 2D 3C","4C 4H 5D 6D 6C 7C 8H TD TH JS QC 2S 3H","4S 5S 6H 7H 7S 8D 8S 9D 9H JD QD KC AD","TC TS JC QH QS KH KS AC AH 2C 2H 3D 3S"],"moves":["4D","4C","4S","3S","pass","pass","pass"],"leader":null}}',1.80000013952199840539e+09,'32A3GA8Q',0,0,NULL,NULL,NULL,NULL);
CREATE INDEX ix_heard_at ON heard (at);
CREATE INDEX ix_tables_due_at ON tables (due_at);
CREATE INDEX ix_tables_sitting_id ON tables (sitting_id);
CREATE INDEX ix_chats_table_id ON chats (table_id);
CREATE INDEX ix_people_practice_id ON people (practice_id);
CREATE INDEX ix_people_table_id ON people (table_id);
CREATE INDEX ix_scores_person_id ON scores (person_id);
CREATE INDEX ix_showings_table_id ON showings (table_id);
CREATE INDEX ix_attendance_table_id ON attendance (table_id);
CREATE INDEX ix_ratings_person_id ON ratings (person_id);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('people',12);
INSERT INTO "sqlite_sequence" VALUES('chats',3);
INSERT INTO "sqlite_sequence" VALUES('tables',9);
COMMIT;
