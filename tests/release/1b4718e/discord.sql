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
INSERT INTO "chats" VALUES(3,'discord','1052','','#third','en',0,'{"players": 4, "first_lead": "every_deal", "scoring": "regular", "cap": 100, "cap_on": "penalty", "deals": null, "must_beat": true, "last_card_rule": true, "clock": 60, "level": "normal", "hints": false}',8);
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
INSERT INTO "deals" VALUES(4,1,'{"hands": ["4D 5C 5H 6S 7D 8C 9C 9S JH KD AS 2D 3C", "4C 4H 5D 6D 6C 7C 8H TD TH JS QC 2S 3H", "4S 5S 6H 7H 7S 8D 8S 9D 9H JD QD KC AD", "TC TS JC QH QS KH KS AC AH 2C 2H 3D 3S"], "moves": ["4D", "4C", "4S", "TC", "JH", "JS", "QD", "QH", "KD", "2S", "pass", "3D", "3C", "3H", "pass", "3S", "pass", "pass", "pass", "TS", "AS", "pass", "pass", "2C", "pass", "pass", "pass", "JC", "2D", "pass", "pass", "2H", "pass", "pass", "pass", "QS", "pass", "pass", "KC", "KH", "pass", "pass", "AD", "AC", "pass", "pass", "pass", "KS", "pass", "pass", "pass", "AH"], "leader": null}',1.80000005501099920269e+09);
INSERT INTO "deals" VALUES(5,1,'{"hands": ["4D 5C 5H 6S 7D 8C 9C 9S JH KD AS 2D 3C", "4C 4H 5D 6D 6C 7C 8H TD TH JS QC 2S 3H", "4S 5S 6H 7H 7S 8D 8S 9D 9H JD QD KC AD", "TC TS JC QH QS KH KS AC AH 2C 2H 3D 3S"], "moves": ["4D", "4C", "4S", "TC", "JH", "JS", "QD", "QH", "KD", "2S", "pass", "3D", "3C", "3H", "pass", "3S", "pass", "pass", "pass", "TS", "AS", "pass", "pass", "2C", "pass", "pass", "pass", "JC", "2D", "pass", "pass", "2H", "pass", "pass", "pass", "QS", "pass", "pass", "KC", "KH", "pass", "pass", "AD", "AC", "pass", "pass", "pass", "KS", "pass", "pass", "pass", "AH"], "leader": null}',1.80000006501299905778e+09);
INSERT INTO "deals" VALUES(6,1,'{"hands": ["4D 5C 5H 6S 7D 8C 9C 9S JH KD AS 2D 3C", "4C 4H 5D 6D 6C 7C 8H TD TH JS QC 2S 3H", "4S 5S 6H 7H 7S 8D 8S 9D 9H JD QD KC AD", "TC TS JC QH QS KH KS AC AH 2C 2H 3D 3S"], "moves": ["4D", "4C", "4S", "TC", "JH", "JS", "QD", "QH", "KD", "2S", "pass", "3D", "3C", "3H", "pass", "3S", "pass", "pass", "pass", "TS", "AS", "pass", "pass", "2C", "pass", "pass", "pass", "JC", "2D", "pass", "pass", "2H", "pass", "pass", "pass", "QS", "pass", "pass", "KC", "KH", "pass", "pass", "AD", "AC", "pass", "pass", "pass", "KS", "pass", "pass", "pass", "AH"], "leader": null}',1.80000007501499891286e+09);
INSERT INTO "deals" VALUES(8,1,'{"hands": ["4D 5C 5H 6S 7D 8C 9C 9S JH KD AS 2D 3C", "4C 4H 5D 6D 6C 7C 8H TD TH JS QC 2S 3H", "4S 5S 6H 7H 7S 8D 8S 9D 9H JD QD KC AD", "TC TS JC QH QS KH KS AC AH 2C 2H 3D 3S"], "moves": ["4D 5C 6S 7D 8C", "4C 5D 6D 7C 8H", "4S 5S 6H 7H 8S", "TC JC QH KH AC", "pass", "pass", "8D 9D JD QD AD", "pass", "pass", "pass", "7S", "TS", "JH", "JS", "KC", "3S", "pass", "pass", "pass", "2C 2H", "pass", "pass", "pass", "QS", "KD", "3H", "pass", "pass", "pass", "TD TH", "pass", "pass", "pass", "2S", "pass", "3D", "3C", "pass", "pass", "pass", "AS", "pass", "pass", "pass", "2D", "pass", "pass", "pass", "9C 9S", "pass", "pass", "pass", "5H"], "leader": null}',1.80000012804099702836e+09);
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
INSERT INTO "heard" VALUES('eaac0e8fc4a35ddeb2b63bc3',1.80000008501699876786e+09);
INSERT INTO "heard" VALUES('d820bc77b6091e288335fa16',1.80000008501699876786e+09);
INSERT INTO "heard" VALUES('0311b2296559a3ddcdebe894',1.80000008501699876786e+09);
INSERT INTO "heard" VALUES('94205c696b41c0d0601357b1',1.80000008501699876786e+09);
INSERT INTO "heard" VALUES('e080bc327db1dfc0a607fade',1.80000008501699876786e+09);
INSERT INTO "heard" VALUES('c1067644846a5067f41a019e',1.80000008501699876786e+09);
INSERT INTO "heard" VALUES('12fbd9829fca1243d3966edc',1.80000008501699876786e+09);
INSERT INTO "heard" VALUES('85f82d84eee68a69eafb64b4',1.80000008501699876786e+09);
INSERT INTO "heard" VALUES('9482beacc8c60527ce3aa915',1.80000008501699876786e+09);
INSERT INTO "heard" VALUES('c567c6468e5020b49e14639f',1.80000008501699876786e+09);
INSERT INTO "heard" VALUES('65ae7e9fe57bbeaf6db947a1',1.80000008501699876786e+09);
INSERT INTO "heard" VALUES('05f3c36d3be20bf37991cb0d',1.80000008501699876786e+09);
INSERT INTO "heard" VALUES('68f43a025bba55a3a96e5db8',1.80000008501699876786e+09);
INSERT INTO "heard" VALUES('03fd0e5d3799b616bfd36465',1.80000008501699876786e+09);
INSERT INTO "heard" VALUES('01e2ef6d649cd26581b62026',1.80000008501699876786e+09);
INSERT INTO "heard" VALUES('5ea15cd771e07ef40eaab74c',1.80000008501699876786e+09);
INSERT INTO "heard" VALUES('6ce02fc80794860a703de11f',1.80000008651799869533e+09);
INSERT INTO "heard" VALUES('acbcf58ccb051427e8e314bc',1.80000008651799869533e+09);
INSERT INTO "heard" VALUES('d6f2a855ca541d13bbe4d44a',1.80000008651799869533e+09);
INSERT INTO "heard" VALUES('40472fd9bcf41919b4b88d3c',1.80000008651799869533e+09);
INSERT INTO "heard" VALUES('0022d6229aa367a1a5383455',1.8000000900179986954e+09);
INSERT INTO "heard" VALUES('d85f8adea63e63415bc221e1',1.8000000900179986954e+09);
INSERT INTO "heard" VALUES('791b717b8e7e99200041e49d',1.80000009151899862287e+09);
INSERT INTO "heard" VALUES('eea6938761813e73201c2702',1.80000009151899862287e+09);
INSERT INTO "heard" VALUES('05369158b8f99a937bcd7fdb',1.80000009151899862287e+09);
INSERT INTO "heard" VALUES('1dd615029788b2a895ad9291',1.80000009301999855043e+09);
INSERT INTO "heard" VALUES('353d5b012a5d3a660a200286',1.80000014504099702834e+09);
INSERT INTO "heard" VALUES('5232979cd92af4084bb75962',1.80000014504099702834e+09);
INSERT INTO "heard" VALUES('a518d539371b1587224b3850',1.80000014654199695582e+09);
INSERT INTO "heard" VALUES('03003deb30c3e4b32dce37b1',1.80000014804299688338e+09);
INSERT INTO "heard" VALUES('d7c4ccbc41c2376f2edd0023',1.80000014804299688338e+09);
INSERT INTO "heard" VALUES('d1e13aaa3ab2b03a6da8584e',1.80000014954399681094e+09);
INSERT INTO "heard" VALUES('683e19bd4888200523dbcb16',1.80000014954399681094e+09);
INSERT INTO "heard" VALUES('77b24af2e72d07bead9c27fb',1.80000015104499673842e+09);
INSERT INTO "heard" VALUES('091c96c7317b88ff7493ee9b',1.80000015304399681092e+09);
INSERT INTO "heard" VALUES('6dd0fb07511e0f458c2d23ee',1.8000001545449967384e+09);
INSERT INTO "heard" VALUES('205f9d7ddb7779fc57533b9d',1.80000015604599666596e+09);
INSERT INTO "heard" VALUES('951e4b47329d64b0f1f5227a',1.80000015804499673838e+09);
INSERT INTO "heard" VALUES('ce2e4f03b14f2bdd102d3c15',1.8000001655499963761e+09);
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
INSERT INTO "messages" VALUES(7,'panel',6,'discord',1,'1034','','1285');
INSERT INTO "messages" VALUES(7,'board',2,'discord',1,'1050','','1286');
INSERT INTO "messages" VALUES(7,'panel',7,'discord',2,'1036','','1288');
INSERT INTO "messages" VALUES(8,'panel',8,'discord',40,'1038','','1325');
INSERT INTO "messages" VALUES(8,'board',3,'discord',40,'1052','','1326');
INSERT INTO "messages" VALUES(8,'panel',11,'discord',0,'','','');
INSERT INTO "messages" VALUES(8,'dm_result',8,'discord',1,'1038','','1322');
INSERT INTO "messages" VALUES(8,'dm_result',11,'discord',1,'1044','','1323');
INSERT INTO "messages" VALUES(8,'chat_result',3,'discord',1,'1052','','1324');
INSERT INTO "messages" VALUES(9,'panel',1,'discord',7,'1024','','1348');
INSERT INTO "messages" VALUES(9,'board',1,'discord',5,'1048','','1346');
INSERT INTO "messages" VALUES(9,'panel',2,'discord',9,'1026','','1352');
INSERT INTO "messages" VALUES(9,'panel',3,'discord',11,'1028','','1355');
INSERT INTO "messages" VALUES(9,'panel',4,'discord',13,'1030','','1357');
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
INSERT INTO "scores" VALUES(8,1,0,8,1,0,6);
INSERT INTO "scores" VALUES(8,1,1,11,1,3,-3);
INSERT INTO "scores" VALUES(8,1,2,NULL,0,1,-1);
INSERT INTO "scores" VALUES(8,1,3,NULL,0,2,-2);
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
INSERT INTO "tables" VALUES(1,312,'{"format":1,"practice":false,"code":"2QJT6ZSY","since":1800000000.0,"host_id":1,"sitting_id":null,"rated":true,"prompted_at":null,"warned":false,"options":{"players":4,"first_lead":"every_deal","scoring":"regular","cap":null,"cap_on":"penalty","deals":11,"must_beat":true,"last_card_rule":true,"clock":60,"level":"normal","hints":false},"seats":[{"person":1,"control":"player","chat_id":1,"joined_after":0,"spare":false,"timeouts":0,"votes_to_end":false,"menu":"plays","picks":"","kind":0,"page":0,"occasion":312,"acted_at":1800000000.0,"touched":312},{"person":2,"control":"player","chat_id":1,"joined_after":0,"spare":false,"timeouts":0,"votes_to_end":false,"menu":"plays","picks":"","kind":0,"page":0,"occasion":312,"acted_at":1800000000.0,"touched":312},{"person":3,"control":"player","chat_id":1,"joined_after":0,"spare":false,"timeouts":0,"votes_to_end":false,"menu":"plays","picks":"","kind":0,"page":0,"occasion":312,"acted_at":1800000000.0,"touched":312},{"person":4,"control":"player","chat_id":1,"joined_after":0,"spare":false,"timeouts":0,"votes_to_end":false,"menu":"plays","picks":"","kind":0,"page":0,"occasion":312,"acted_at":1800000000.0,"touched":312}],"newcomers":[],"boards":[{"chat":1,"joined_after":0,"occasion":312,"refused":null}],"kicked":[],"expected":[],"pause":null,"ending":"finished","deals_over":11,"deal":{"hands":["4D 5C 5H 6S 7D 8C 9C 9S JH KD AS 2D 3C","4C 4H 5D 6D 6C 7C 8H TD TH JS QC 2S 3H","4S 5S 6H 7H 7S 8D 8S 9D 9H JD QD KC AD","TC TS JC QH QS KH KS AC AH 2C 2H 3D 3S"],"moves":["4D","4C","4S","TC","JH","JS","QD","QH","KD","2S","pass","3D","3C","3H","pass","3S","pass","pass","pass","TS","AS","pass","pass","2C","pass","pass","pass","JC","2D","pass","pass","2H","pass","pass","pass","QS","pass","pass","KC","KH","pass","pass","AD","AC","pass","pass","pass","KS","pass","pass","pass","AH"],"leader":null}}',NULL,NULL,0,1,NULL,NULL,'finished',1800000000.0);
INSERT INTO "tables" VALUES(2,32,'{"format":1,"practice":false,"code":"R3BFMRVN","since":1800000035.0069995,"host_id":5,"sitting_id":null,"rated":true,"prompted_at":null,"warned":false,"options":{"players":4,"first_lead":"every_deal","scoring":"regular","cap":null,"cap_on":"penalty","deals":1,"must_beat":true,"last_card_rule":true,"clock":60,"level":"normal","hints":false},"seats":[{"person":5,"control":"player","chat_id":1,"joined_after":0,"spare":false,"timeouts":0,"votes_to_end":false,"menu":"plays","picks":"","kind":0,"page":0,"occasion":32,"acted_at":1800000035.0069995,"touched":32},{"person":6,"control":"player","chat_id":1,"joined_after":0,"spare":false,"timeouts":0,"votes_to_end":false,"menu":"plays","picks":"","kind":0,"page":0,"occasion":32,"acted_at":1800000035.0069995,"touched":32},{"person":7,"control":"player","chat_id":1,"joined_after":0,"spare":false,"timeouts":0,"votes_to_end":false,"menu":"plays","picks":"","kind":0,"page":0,"occasion":32,"acted_at":1800000035.0069995,"touched":32},{"person":8,"control":"player","chat_id":1,"joined_after":0,"spare":false,"timeouts":0,"votes_to_end":false,"menu":"plays","picks":"","kind":0,"page":0,"occasion":32,"acted_at":1800000035.0069995,"touched":32}],"newcomers":[],"boards":[{"chat":1,"joined_after":0,"occasion":32,"refused":null}],"kicked":[],"expected":[],"pause":null,"ending":"finished","deals_over":1,"deal":{"hands":["4D 5C 5H 6S 7D 8C 9C 9S JH KD AS 2D 3C","4C 4H 5D 6D 6C 7C 8H TD TH JS QC 2S 3H","4S 5S 6H 7H 7S 8D 8S 9D 9H JD QD KC AD","TC TS JC QH QS KH KS AC AH 2C 2H 3D 3S"],"moves":["4D","4C","4S","TC","JH","JS","QD","QH","KD","2S","pass","3D","3C","3H","pass","3S","pass","pass","pass","TS","AS","pass","pass","2C","pass","pass","pass","JC","2D","pass","pass","2H","pass","pass","pass","QS","pass","pass","KC","KH","pass","pass","AD","AC","pass","pass","pass","KS","pass","pass","pass","AH"],"leader":null}}',NULL,NULL,0,1,NULL,NULL,'finished',1.80000003500699949261e+09);
INSERT INTO "tables" VALUES(3,32,'{"format":1,"practice":false,"code":"NUD8MGF5","since":1800000045.0089993,"host_id":9,"sitting_id":null,"rated":true,"prompted_at":null,"warned":false,"options":{"players":4,"first_lead":"every_deal","scoring":"regular","cap":null,"cap_on":"penalty","deals":1,"must_beat":true,"last_card_rule":true,"clock":60,"level":"normal","hints":false},"seats":[{"person":9,"control":"player","chat_id":1,"joined_after":0,"spare":false,"timeouts":0,"votes_to_end":false,"menu":"plays","picks":"","kind":0,"page":0,"occasion":32,"acted_at":1800000045.0089993,"touched":32},{"person":10,"control":"player","chat_id":1,"joined_after":0,"spare":false,"timeouts":0,"votes_to_end":false,"menu":"plays","picks":"","kind":0,"page":0,"occasion":32,"acted_at":1800000045.0089993,"touched":32},{"person":11,"control":"player","chat_id":1,"joined_after":0,"spare":false,"timeouts":0,"votes_to_end":false,"menu":"plays","picks":"","kind":0,"page":0,"occasion":32,"acted_at":1800000045.0089993,"touched":32},{"person":12,"control":"player","chat_id":1,"joined_after":0,"spare":false,"timeouts":0,"votes_to_end":false,"menu":"plays","picks":"","kind":0,"page":0,"occasion":32,"acted_at":1800000045.0089993,"touched":32}],"newcomers":[],"boards":[{"chat":1,"joined_after":0,"occasion":32,"refused":null}],"kicked":[],"expected":[],"pause":null,"ending":"finished","deals_over":1,"deal":{"hands":["4D 5C 5H 6S 7D 8C 9C 9S JH KD AS 2D 3C","4C 4H 5D 6D 6C 7C 8H TD TH JS QC 2S 3H","4S 5S 6H 7H 7S 8D 8S 9D 9H JD QD KC AD","TC TS JC QH QS KH KS AC AH 2C 2H 3D 3S"],"moves":["4D","4C","4S","TC","JH","JS","QD","QH","KD","2S","pass","3D","3C","3H","pass","3S","pass","pass","pass","TS","AS","pass","pass","2C","pass","pass","pass","JC","2D","pass","pass","2H","pass","pass","pass","QS","pass","pass","KC","KH","pass","pass","AD","AC","pass","pass","pass","KS","pass","pass","pass","AH"],"leader":null}}',NULL,NULL,0,1,NULL,NULL,'finished',1.8000000450089993477e+09);
INSERT INTO "tables" VALUES(4,32,'{"format":1,"practice":false,"code":"MQ24K4JX","since":1800000055.0109992,"host_id":1,"sitting_id":null,"rated":true,"prompted_at":null,"warned":false,"options":{"players":4,"first_lead":"every_deal","scoring":"regular","cap":null,"cap_on":"penalty","deals":1,"must_beat":true,"last_card_rule":true,"clock":60,"level":"normal","hints":false},"seats":[{"person":1,"control":"player","chat_id":1,"joined_after":0,"spare":false,"timeouts":0,"votes_to_end":false,"menu":"plays","picks":"","kind":0,"page":0,"occasion":32,"acted_at":1800000055.0109992,"touched":32},{"person":2,"control":"player","chat_id":1,"joined_after":0,"spare":false,"timeouts":0,"votes_to_end":false,"menu":"plays","picks":"","kind":0,"page":0,"occasion":32,"acted_at":1800000055.0109992,"touched":32},{"person":3,"control":"player","chat_id":1,"joined_after":0,"spare":false,"timeouts":0,"votes_to_end":false,"menu":"plays","picks":"","kind":0,"page":0,"occasion":32,"acted_at":1800000055.0109992,"touched":32},{"person":4,"control":"player","chat_id":1,"joined_after":0,"spare":false,"timeouts":0,"votes_to_end":false,"menu":"plays","picks":"","kind":0,"page":0,"occasion":32,"acted_at":1800000055.0109992,"touched":32}],"newcomers":[],"boards":[{"chat":1,"joined_after":0,"occasion":32,"refused":null}],"kicked":[],"expected":[],"pause":null,"ending":"finished","deals_over":1,"deal":{"hands":["4D 5C 5H 6S 7D 8C 9C 9S JH KD AS 2D 3C","4C 4H 5D 6D 6C 7C 8H TD TH JS QC 2S 3H","4S 5S 6H 7H 7S 8D 8S 9D 9H JD QD KC AD","TC TS JC QH QS KH KS AC AH 2C 2H 3D 3S"],"moves":["4D","4C","4S","TC","JH","JS","QD","QH","KD","2S","pass","3D","3C","3H","pass","3S","pass","pass","pass","TS","AS","pass","pass","2C","pass","pass","pass","JC","2D","pass","pass","2H","pass","pass","pass","QS","pass","pass","KC","KH","pass","pass","AD","AC","pass","pass","pass","KS","pass","pass","pass","AH"],"leader":null}}',NULL,NULL,0,1,NULL,NULL,'finished',1.80000005501099920269e+09);
INSERT INTO "tables" VALUES(5,32,'{"format":1,"practice":false,"code":"9EY2S65Q","since":1800000065.012999,"host_id":1,"sitting_id":null,"rated":true,"prompted_at":null,"warned":false,"options":{"players":4,"first_lead":"every_deal","scoring":"regular","cap":null,"cap_on":"penalty","deals":1,"must_beat":true,"last_card_rule":true,"clock":60,"level":"normal","hints":false},"seats":[{"person":1,"control":"player","chat_id":1,"joined_after":0,"spare":false,"timeouts":0,"votes_to_end":false,"menu":"plays","picks":"","kind":0,"page":0,"occasion":32,"acted_at":1800000065.012999,"touched":32},{"person":2,"control":"player","chat_id":1,"joined_after":0,"spare":false,"timeouts":0,"votes_to_end":false,"menu":"plays","picks":"","kind":0,"page":0,"occasion":32,"acted_at":1800000065.012999,"touched":32},{"person":3,"control":"player","chat_id":1,"joined_after":0,"spare":false,"timeouts":0,"votes_to_end":false,"menu":"plays","picks":"","kind":0,"page":0,"occasion":32,"acted_at":1800000065.012999,"touched":32},{"person":4,"control":"player","chat_id":1,"joined_after":0,"spare":false,"timeouts":0,"votes_to_end":false,"menu":"plays","picks":"","kind":0,"page":0,"occasion":32,"acted_at":1800000065.012999,"touched":32}],"newcomers":[],"boards":[{"chat":1,"joined_after":0,"occasion":32,"refused":null}],"kicked":[],"expected":[],"pause":null,"ending":"finished","deals_over":1,"deal":{"hands":["4D 5C 5H 6S 7D 8C 9C 9S JH KD AS 2D 3C","4C 4H 5D 6D 6C 7C 8H TD TH JS QC 2S 3H","4S 5S 6H 7H 7S 8D 8S 9D 9H JD QD KC AD","TC TS JC QH QS KH KS AC AH 2C 2H 3D 3S"],"moves":["4D","4C","4S","TC","JH","JS","QD","QH","KD","2S","pass","3D","3C","3H","pass","3S","pass","pass","pass","TS","AS","pass","pass","2C","pass","pass","pass","JC","2D","pass","pass","2H","pass","pass","pass","QS","pass","pass","KC","KH","pass","pass","AD","AC","pass","pass","pass","KS","pass","pass","pass","AH"],"leader":null}}',NULL,NULL,0,1,NULL,NULL,'finished',1.80000006501299905778e+09);
INSERT INTO "tables" VALUES(6,32,'{"format":1,"practice":false,"code":"UCBNVRXX","since":1800000075.014999,"host_id":1,"sitting_id":null,"rated":true,"prompted_at":null,"warned":false,"options":{"players":4,"first_lead":"every_deal","scoring":"regular","cap":null,"cap_on":"penalty","deals":1,"must_beat":true,"last_card_rule":true,"clock":60,"level":"normal","hints":false},"seats":[{"person":1,"control":"player","chat_id":1,"joined_after":0,"spare":false,"timeouts":0,"votes_to_end":false,"menu":"plays","picks":"","kind":0,"page":0,"occasion":32,"acted_at":1800000075.014999,"touched":32},{"person":2,"control":"player","chat_id":1,"joined_after":0,"spare":false,"timeouts":0,"votes_to_end":false,"menu":"plays","picks":"","kind":0,"page":0,"occasion":32,"acted_at":1800000075.014999,"touched":32},{"person":3,"control":"player","chat_id":1,"joined_after":0,"spare":false,"timeouts":0,"votes_to_end":false,"menu":"plays","picks":"","kind":0,"page":0,"occasion":32,"acted_at":1800000075.014999,"touched":32},{"person":4,"control":"player","chat_id":1,"joined_after":0,"spare":false,"timeouts":0,"votes_to_end":false,"menu":"plays","picks":"","kind":0,"page":0,"occasion":32,"acted_at":1800000075.014999,"touched":32}],"newcomers":[],"boards":[{"chat":1,"joined_after":0,"occasion":32,"refused":null}],"kicked":[],"expected":[],"pause":null,"ending":"finished","deals_over":1,"deal":{"hands":["4D 5C 5H 6S 7D 8C 9C 9S JH KD AS 2D 3C","4C 4H 5D 6D 6C 7C 8H TD TH JS QC 2S 3H","4S 5S 6H 7H 7S 8D 8S 9D 9H JD QD KC AD","TC TS JC QH QS KH KS AC AH 2C 2H 3D 3S"],"moves":["4D","4C","4S","TC","JH","JS","QD","QH","KD","2S","pass","3D","3C","3H","pass","3S","pass","pass","pass","TS","AS","pass","pass","2C","pass","pass","pass","JC","2D","pass","pass","2H","pass","pass","pass","QS","pass","pass","KC","KH","pass","pass","AD","AC","pass","pass","pass","KS","pass","pass","pass","AH"],"leader":null}}',NULL,NULL,0,1,NULL,NULL,'finished',1.80000007501499891286e+09);
INSERT INTO "tables" VALUES(7,8,'{"format":1,"practice":false,"code":"ZTBVTYUG","since":1800000091.5189986,"host_id":6,"sitting_id":null,"rated":false,"prompted_at":null,"warned":false,"options":{"players":4,"first_lead":"every_deal","scoring":"regular","cap":30,"cap_on":"penalty","deals":null,"must_beat":true,"last_card_rule":true,"clock":60,"level":"normal","hints":false},"seats":[{"person":6,"control":"player","chat_id":2,"joined_after":0,"spare":false,"timeouts":0,"votes_to_end":false,"menu":"plays","picks":"","kind":0,"page":0,"occasion":1,"acted_at":0.0,"touched":1},{"person":7,"control":"player","chat_id":2,"joined_after":0,"spare":false,"timeouts":0,"votes_to_end":false,"menu":"plays","picks":"","kind":0,"page":0,"occasion":2,"acted_at":0.0,"touched":2}],"newcomers":[],"boards":[{"chat":2,"joined_after":0,"occasion":1,"refused":null}],"kicked":[],"expected":[],"pause":null,"ending":null,"deals_over":0,"deal":null}',1.80000189151899862285e+09,'ZTBVTYUG',0,0,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES(8,44,'{"format":1,"practice":false,"code":"QG8RHSW5","since":1800000145.040997,"host_id":8,"sitting_id":null,"rated":false,"prompted_at":null,"warned":false,"options":{"players":4,"first_lead":"every_deal","scoring":"regular","cap":100,"cap_on":"penalty","deals":null,"must_beat":true,"last_card_rule":true,"clock":60,"level":"normal","hints":false},"seats":[{"person":8,"control":"autopilot","chat_id":3,"joined_after":0,"spare":false,"timeouts":0,"votes_to_end":false,"menu":"plays","picks":"","kind":0,"page":0,"occasion":40,"acted_at":1800000145.040997,"touched":43},{"person":11,"control":"left","chat_id":3,"joined_after":0,"spare":false,"timeouts":0,"votes_to_end":false,"menu":"plays","picks":"","kind":0,"page":0,"occasion":40,"acted_at":1800000119.0349975,"touched":44},{"person":null,"control":"computer","chat_id":null,"joined_after":0,"spare":true,"timeouts":0,"votes_to_end":false,"menu":"plays","picks":"","kind":0,"page":0,"occasion":40,"acted_at":0.0,"touched":40},{"person":null,"control":"computer","chat_id":null,"joined_after":0,"spare":true,"timeouts":0,"votes_to_end":false,"menu":"plays","picks":"","kind":0,"page":0,"occasion":40,"acted_at":0.0,"touched":40}],"newcomers":[],"boards":[{"chat":3,"joined_after":0,"occasion":40,"refused":null}],"kicked":[],"expected":[],"pause":"break","ending":null,"deals_over":1,"deal":{"hands":["4D 5C 5H 6S 7D 8C 9C 9S JH KD AS 2D 3C","4C 4H 5D 6D 6C 7C 8H TD TH JS QC 2S 3H","4S 5S 6H 7H 7S 8D 8S 9D 9H JD QD KC AD","TC TS JC QH QS KH KS AC AH 2C 2H 3D 3S"],"moves":[],"leader":null}}',1.80008654504099702836e+09,'QG8RHSW5',0,0,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES(9,30,'{"format":1,"practice":false,"code":"8VYFC88D","since":1800000162.5479965,"host_id":1,"sitting_id":null,"rated":false,"prompted_at":1800000163.0459967,"warned":false,"options":{"players":4,"first_lead":"every_deal","scoring":"regular","cap":30,"cap_on":"penalty","deals":1,"must_beat":false,"last_card_rule":true,"clock":60,"level":"normal","hints":true},"seats":[{"person":1,"control":"player","chat_id":1,"joined_after":0,"spare":false,"timeouts":0,"votes_to_end":false,"menu":"pick","picks":"AS","kind":0,"page":0,"occasion":7,"acted_at":1800000165.5499964,"touched":22},{"person":2,"control":"player","chat_id":1,"joined_after":0,"spare":false,"timeouts":0,"votes_to_end":false,"menu":"plays","picks":"","kind":0,"page":0,"occasion":9,"acted_at":1800000161.0469966,"touched":17},{"person":3,"control":"player","chat_id":1,"joined_after":0,"spare":false,"timeouts":0,"votes_to_end":false,"menu":"plays","picks":"","kind":0,"page":0,"occasion":11,"acted_at":1800000162.5479965,"touched":19},{"person":4,"control":"player","chat_id":1,"joined_after":0,"spare":false,"timeouts":0,"votes_to_end":false,"menu":"plays","picks":"","kind":0,"page":0,"occasion":13,"acted_at":1800000166.0479965,"touched":30}],"newcomers":[],"boards":[{"chat":1,"joined_after":0,"occasion":5,"refused":null}],"kicked":[],"expected":[],"pause":null,"ending":null,"deals_over":0,"deal":{"hands":["4D 5C 5H 6S 7D 8C 9C 9S JH KD AS 2D 3C","4C 4H 5D 6D 6C 7C 8H TD TH JS QC 2S 3H","4S 5S 6H 7H 7S 8D 8S 9D 9H JD QD KC AD","TC TS JC QH QS KH KS AC AH 2C 2H 3D 3S"],"moves":["4D","4C","4S","3S","pass","pass","pass"],"leader":null}}',1.80000020304599666585e+09,'8VYFC88D',0,0,NULL,NULL,NULL,NULL);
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
