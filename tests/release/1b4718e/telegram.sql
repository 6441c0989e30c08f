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
INSERT INTO "chats" VALUES(1,'telegram','-1012','','cards','en',0,'{"players": 4, "first_lead": "every_deal", "scoring": "regular", "cap": 30, "cap_on": "penalty", "deals": 1, "must_beat": false, "last_card_rule": true, "clock": 60, "level": "normal", "hints": true}',9);
INSERT INTO "chats" VALUES(2,'telegram','-1013','','other','en',0,'{}',7);
INSERT INTO "chats" VALUES(3,'telegram','-1014','','third','en',0,'{"players": 4, "first_lead": "every_deal", "scoring": "regular", "cap": 100, "cap_on": "penalty", "deals": null, "must_beat": true, "last_card_rule": true, "clock": 60, "level": "normal", "hints": false}',8);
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
INSERT INTO "deals" VALUES(2,1,'{"hands": ["4D 5C 5H 6S 7D 8C 9C 9S JH KD AS 2D 3C", "4C 4H 5D 6D 6C 7C 8H TD TH JS QC 2S 3H", "4S 5S 6H 7H 7S 8D 8S 9D 9H JD QD KC AD", "TC TS JC QH QS KH KS AC AH 2C 2H 3D 3S"], "moves": ["4D", "4C", "4S", "TC", "JH", "JS", "QD", "QH", "KD", "2S", "pass", "3D", "3C", "3H", "pass", "3S", "pass", "pass", "pass", "TS", "AS", "pass", "pass", "2C", "pass", "pass", "pass", "JC", "2D", "pass", "pass", "2H", "pass", "pass", "pass", "QS", "pass", "pass", "KC", "KH", "pass", "pass", "AD", "AC", "pass", "pass", "pass", "KS", "pass", "pass", "pass", "AH"], "leader": null}',1.80000002400799942016e+09);
INSERT INTO "deals" VALUES(3,1,'{"hands": ["4D 5C 5H 6S 7D 8C 9C 9S JH KD AS 2D 3C", "4C 4H 5D 6D 6C 7C 8H TD TH JS QC 2S 3H", "4S 5S 6H 7H 7S 8D 8S 9D 9H JD QD KC AD", "TC TS JC QH QS KH KS AC AH 2C 2H 3D 3S"], "moves": ["4D", "4C", "4S", "TC", "JH", "JS", "QD", "QH", "KD", "2S", "pass", "3D", "3C", "3H", "pass", "3S", "pass", "pass", "pass", "TS", "AS", "pass", "pass", "2C", "pass", "pass", "pass", "JC", "2D", "pass", "pass", "2H", "pass", "pass", "pass", "QS", "pass", "pass", "KC", "KH", "pass", "pass", "AD", "AC", "pass", "pass", "pass", "KS", "pass", "pass", "pass", "AH"], "leader": null}',1800000060.001);
INSERT INTO "deals" VALUES(4,1,'{"hands": ["4D 5C 5H 6S 7D 8C 9C 9S JH KD AS 2D 3C", "4C 4H 5D 6D 6C 7C 8H TD TH JS QC 2S 3H", "4S 5S 6H 7H 7S 8D 8S 9D 9H JD QD KC AD", "TC TS JC QH QS KH KS AC AH 2C 2H 3D 3S"], "moves": ["4D", "4C", "4S", "TC", "JH", "JS", "QD", "QH", "KD", "2S", "pass", "3D", "3C", "3H", "pass", "3S", "pass", "pass", "pass", "TS", "AS", "pass", "pass", "2C", "pass", "pass", "pass", "JC", "2D", "pass", "pass", "2H", "pass", "pass", "pass", "QS", "pass", "pass", "KC", "KH", "pass", "pass", "AD", "AC", "pass", "pass", "pass", "KS", "pass", "pass", "pass", "AH"], "leader": null}',1.80000006600299978249e+09);
INSERT INTO "deals" VALUES(5,1,'{"hands": ["4D 5C 5H 6S 7D 8C 9C 9S JH KD AS 2D 3C", "4C 4H 5D 6D 6C 7C 8H TD TH JS QC 2S 3H", "4S 5S 6H 7H 7S 8D 8S 9D 9H JD QD KC AD", "TC TS JC QH QS KH KS AC AH 2C 2H 3D 3S"], "moves": ["4D", "4C", "4S", "TC", "JH", "JS", "QD", "QH", "KD", "2S", "pass", "3D", "3C", "3H", "pass", "3S", "pass", "pass", "pass", "TS", "AS", "pass", "pass", "2C", "pass", "pass", "pass", "JC", "2D", "pass", "pass", "2H", "pass", "pass", "pass", "QS", "pass", "pass", "KC", "KH", "pass", "pass", "AD", "AC", "pass", "pass", "pass", "KS", "pass", "pass", "pass", "AH"], "leader": null}',1.8000000720049996376e+09);
INSERT INTO "deals" VALUES(6,1,'{"hands": ["4D 5C 5H 6S 7D 8C 9C 9S JH KD AS 2D 3C", "4C 4H 5D 6D 6C 7C 8H TD TH JS QC 2S 3H", "4S 5S 6H 7H 7S 8D 8S 9D 9H JD QD KC AD", "TC TS JC QH QS KH KS AC AH 2C 2H 3D 3S"], "moves": ["4D", "4C", "4S", "TC", "JH", "JS", "QD", "QH", "KD", "2S", "pass", "3D", "3C", "3H", "pass", "3S", "pass", "pass", "pass", "TS", "AS", "pass", "pass", "2C", "pass", "pass", "pass", "JC", "2D", "pass", "pass", "2H", "pass", "pass", "pass", "QS", "pass", "pass", "KC", "KH", "pass", "pass", "AD", "AC", "pass", "pass", "pass", "KS", "pass", "pass", "pass", "AH"], "leader": null}',1.80000008400899934764e+09);
INSERT INTO "deals" VALUES(8,1,'{"hands": ["4D 5C 5H 6S 7D 8C 9C 9S JH KD AS 2D 3C", "4C 4H 5D 6D 6C 7C 8H TD TH JS QC 2S 3H", "4S 5S 6H 7H 7S 8D 8S 9D 9H JD QD KC AD", "TC TS JC QH QS KH KS AC AH 2C 2H 3D 3S"], "moves": ["4D 5C 6S 7D 8C", "4C 5D 6D 7C 8H", "4S 5S 6H 7H 8S", "TC JC QH KH AC", "pass", "pass", "8D 9D JD QD AD", "pass", "pass", "pass", "7S", "TS", "JH", "JS", "KC", "3S", "pass", "pass", "pass", "2C 2H", "pass", "pass", "pass", "QS", "KD", "3H", "pass", "pass", "pass", "TD TH", "pass", "pass", "pass", "2S", "pass", "3D", "3C", "pass", "pass", "pass", "AS", "pass", "pass", "pass", "2D", "pass", "pass", "pass", "9C 9S", "pass", "pass", "pass", "5H"], "leader": null}',1.8000002070269980431e+09);
CREATE TABLE heard (
	digest TEXT NOT NULL, 
	at DOUBLE NOT NULL, 
	CONSTRAINT pk_heard PRIMARY KEY (digest)
);
INSERT INTO "heard" VALUES('311b167c0b501d8f1753ead1',1800000000.0);
INSERT INTO "heard" VALUES('e275c290b0443050b2e48d83',1800000000.0);
INSERT INTO "heard" VALUES('ec25bd8823c242605af4bf94',1800000000.0);
INSERT INTO "heard" VALUES('6fcbf232177cb49ae5a1678f',1800000000.0);
INSERT INTO "heard" VALUES('a8927e9ca82803d83ba3ea8d',1800000000.0);
INSERT INTO "heard" VALUES('7e00a1507198fa947beca892',1800000000.0);
INSERT INTO "heard" VALUES('c490c539104c4c8f86587cf5',1800000000.0);
INSERT INTO "heard" VALUES('3a2420aac1ff149285a17353',1800000000.0);
INSERT INTO "heard" VALUES('07accc5ee470bcf2991c8f3b',1800000000.0);
INSERT INTO "heard" VALUES('68642daf9b7dd8fbae3fe224',1800000000.0);
INSERT INTO "heard" VALUES('2930ae15f123eaa583dddba8',1800000000.0);
INSERT INTO "heard" VALUES('46683844b8b9aaff41a13d92',1800000000.0);
INSERT INTO "heard" VALUES('b41b95897a4a0a6132073fe6',1800000000.0);
INSERT INTO "heard" VALUES('cf14709ea35b4300e93da6d7',1800000000.0);
INSERT INTO "heard" VALUES('e09f8c26ac27a90f0f911cfb',1.80000012000199985503e+09);
INSERT INTO "heard" VALUES('104ed5f03ecb9cf34ead7b9d',1.8000001230029997825e+09);
INSERT INTO "heard" VALUES('e884ffc3e7c1478249a01f19',1.8000001230029997825e+09);
INSERT INTO "heard" VALUES('1ef7b98709eaa71d6e2ad4c6',1.80000012600399971005e+09);
INSERT INTO "heard" VALUES('8e58a2bc1cfaf96f7cc0350d',1.80000012600399971005e+09);
INSERT INTO "heard" VALUES('180672baac08bcbf067a392f',1.80000012600399971005e+09);
INSERT INTO "heard" VALUES('610cd3086391e6354c52feae',1.80000012900499963761e+09);
INSERT INTO "heard" VALUES('8badd303bf7968871fbb6807',1.80000012900499963761e+09);
INSERT INTO "heard" VALUES('fc5e4a5dcfb9ab6102b66c5b',1.80000012900499963761e+09);
INSERT INTO "heard" VALUES('23428107208caf35ca974519',1.80000013200599956507e+09);
INSERT INTO "heard" VALUES('f8e5e7de9e9f2490bea6d990',1.80000013200599956507e+09);
INSERT INTO "heard" VALUES('b03db45f4845fe117026e589',1.80000013200599956507e+09);
INSERT INTO "heard" VALUES('b0c87cccf0090962451b56d1',1.80000013500699949271e+09);
INSERT INTO "heard" VALUES('6332c0c1c578cba375116925',1.80000013500699949271e+09);
INSERT INTO "heard" VALUES('86fa45d5964436d1b846c5f9',1.80000013500699949271e+09);
INSERT INTO "heard" VALUES('2198b7d70a1f14c759904c8e',1.80000013500699949271e+09);
INSERT INTO "heard" VALUES('6ed0e4675619b902f52a46f6',1.80000013850799942018e+09);
INSERT INTO "heard" VALUES('ff2b77389a9dd6a4b5512efd',1.80000013850799942018e+09);
INSERT INTO "heard" VALUES('fda4ac17a33ba569657f294e',1.80000013850799942018e+09);
INSERT INTO "heard" VALUES('5d411c4375381670829863c9',1.80000013850799942018e+09);
INSERT INTO "heard" VALUES('95784f8560c3752afc93908e',1.80000014150899934764e+09);
INSERT INTO "heard" VALUES('d664147e46fc338c03f90a36',1.80000014150899934764e+09);
INSERT INTO "heard" VALUES('5998fa873af1622b5d4c7eb8',1.80000014150899934764e+09);
INSERT INTO "heard" VALUES('03430bc6b7bc212608b15357',1.8000001445099992752e+09);
INSERT INTO "heard" VALUES('ee3e5976c799397c90d7ea6b',1.80000014951099920274e+09);
INSERT INTO "heard" VALUES('9b87dd417b0c4513efda6db2',1.80000015451199913028e+09);
INSERT INTO "heard" VALUES('6c97a8612657b5c034843afd',1.80000015451199913028e+09);
INSERT INTO "heard" VALUES('e3a8beb4695bb17273dddc5b',1.80000015801299905774e+09);
INSERT INTO "heard" VALUES('7aadaa88660b863afd26e3de',1.80000022552899789814e+09);
INSERT INTO "heard" VALUES('76754858a82c901b288fdefe',1.80000022552899789814e+09);
INSERT INTO "heard" VALUES('87054ddcdd715cfdd8c6e985',1.8000002290299978256e+09);
INSERT INTO "heard" VALUES('5d38ba0e5dd6e31e8e97f0c9',1.80000023253099775315e+09);
INSERT INTO "heard" VALUES('75bfe7057fbd66877066a475',1.80000023253099775315e+09);
INSERT INTO "heard" VALUES('f6e17afee53b141317a61e77',1.80000023603199768061e+09);
INSERT INTO "heard" VALUES('43de087cd3063853d5f123d0',1.80000023603199768061e+09);
INSERT INTO "heard" VALUES('a32725e7e445f7ce55aea115',1.80000023953299760817e+09);
INSERT INTO "heard" VALUES('906eb8935447704622b7eb1b',1.80000023953299760817e+09);
INSERT INTO "heard" VALUES('0615937d36db9ebe9fd6cb9f',1.80000024303399753563e+09);
INSERT INTO "heard" VALUES('a28080fe9fee5e7cb1276e74',1.80000024653499746327e+09);
INSERT INTO "heard" VALUES('5f0266a01b06bc438b932205',1.80000025003599739073e+09);
INSERT INTO "heard" VALUES('4100dd4e6c2e66374ee81f2a',1.8000002675409970284e+09);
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
INSERT INTO "messages" VALUES(7,'panel',6,'telegram',1,'1005','','8');
INSERT INTO "messages" VALUES(7,'board',2,'telegram',1,'-1013','','2');
INSERT INTO "messages" VALUES(7,'panel',7,'telegram',2,'1006','','7');
INSERT INTO "messages" VALUES(8,'panel',8,'telegram',43,'1007','','15');
INSERT INTO "messages" VALUES(8,'board',3,'telegram',40,'-1014','','5');
INSERT INTO "messages" VALUES(8,'panel',11,'telegram',0,'','','');
INSERT INTO "messages" VALUES(8,'dm_result',8,'telegram',1,'1007','','12');
INSERT INTO "messages" VALUES(8,'dm_result',11,'telegram',1,'1010','','11');
INSERT INTO "messages" VALUES(8,'chat_result',3,'telegram',1,'-1014','','4');
INSERT INTO "messages" VALUES(9,'panel',1,'telegram',13,'1000','','32');
INSERT INTO "messages" VALUES(9,'board',1,'telegram',5,'-1012','','39');
INSERT INTO "messages" VALUES(9,'panel',2,'telegram',15,'1001','','35');
INSERT INTO "messages" VALUES(9,'panel',3,'telegram',17,'1002','','34');
INSERT INTO "messages" VALUES(9,'panel',4,'telegram',23,'1003','','36');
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
INSERT INTO "people" VALUES(1,'telegram','1000','Ann','en','','1000',0,'{"sort_by_suit": false, "two_colours": false, "text_only": false, "play_only_move": false}','{}',9,NULL);
INSERT INTO "people" VALUES(2,'telegram','1001','Bo','en','','1001',0,'{"sort_by_suit": false, "two_colours": false, "text_only": false, "play_only_move": false}','{}',9,NULL);
INSERT INTO "people" VALUES(3,'telegram','1002','Cai','en','','1002',0,'{"sort_by_suit": false, "two_colours": false, "text_only": false, "play_only_move": false}','{}',9,NULL);
INSERT INTO "people" VALUES(4,'telegram','1003','Dee','en','','1003',0,'{"sort_by_suit": false, "two_colours": false, "text_only": false, "play_only_move": false}','{}',9,NULL);
INSERT INTO "people" VALUES(5,'telegram','1004','Eve','en','','1004',0,'{"sort_by_suit": false, "two_colours": false, "text_only": false, "play_only_move": false}','{}',NULL,NULL);
INSERT INTO "people" VALUES(6,'telegram','1005','Fay','en','','1005',0,'{"sort_by_suit": false, "two_colours": false, "text_only": false, "play_only_move": false}','{}',7,NULL);
INSERT INTO "people" VALUES(7,'telegram','1006','Gus','en','','1006',0,'{"sort_by_suit": false, "two_colours": false, "text_only": false, "play_only_move": false}','{}',7,NULL);
INSERT INTO "people" VALUES(8,'telegram','1007','Hal','en','','1007',0,'{"sort_by_suit": false, "two_colours": false, "text_only": false, "play_only_move": false}','{}',8,NULL);
INSERT INTO "people" VALUES(9,'telegram','1008','Ivy','en','','1008',0,'{"sort_by_suit": false, "two_colours": false, "text_only": false, "play_only_move": false}','{}',NULL,NULL);
INSERT INTO "people" VALUES(10,'telegram','1009','Jo','en','','1009',0,'{"sort_by_suit": false, "two_colours": false, "text_only": false, "play_only_move": false}','{}',NULL,NULL);
INSERT INTO "people" VALUES(11,'telegram','1010','Kit','en','','1010',0,'{"sort_by_suit": false, "two_colours": false, "text_only": false, "play_only_move": false}','{}',NULL,NULL);
INSERT INTO "people" VALUES(12,'telegram','1011','Lee','en','','1011',0,'{"sort_by_suit": false, "two_colours": false, "text_only": false, "play_only_move": false}','{}',NULL,NULL);
INSERT INTO "people" VALUES(13,'telegram','1015','Zoe','en','','',0,'{"sort_by_suit": false, "two_colours": false, "text_only": false, "play_only_move": false}','{}',NULL,NULL);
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
INSERT INTO "tables" VALUES(1,312,'{"format":1,"practice":false,"code":"JT9PH42X","since":1800000000.0,"host_id":1,"sitting_id":null,"rated":true,"prompted_at":null,"warned":false,"options":{"players":4,"first_lead":"every_deal","scoring":"regular","cap":null,"cap_on":"penalty","deals":11,"must_beat":true,"last_card_rule":true,"clock":60,"level":"normal","hints":false},"seats":[{"person":1,"control":"player","chat_id":1,"joined_after":0,"spare":false,"timeouts":0,"votes_to_end":false,"menu":"plays","picks":"","kind":0,"page":0,"occasion":312,"acted_at":1800000000.0,"touched":312},{"person":2,"control":"player","chat_id":1,"joined_after":0,"spare":false,"timeouts":0,"votes_to_end":false,"menu":"plays","picks":"","kind":0,"page":0,"occasion":312,"acted_at":1800000000.0,"touched":312},{"person":3,"control":"player","chat_id":1,"joined_after":0,"spare":false,"timeouts":0,"votes_to_end":false,"menu":"plays","picks":"","kind":0,"page":0,"occasion":312,"acted_at":1800000000.0,"touched":312},{"person":4,"control":"player","chat_id":1,"joined_after":0,"spare":false,"timeouts":0,"votes_to_end":false,"menu":"plays","picks":"","kind":0,"page":0,"occasion":312,"acted_at":1800000000.0,"touched":312}],"newcomers":[],"boards":[{"chat":1,"joined_after":0,"occasion":312,"refused":null}],"kicked":[],"expected":[],"pause":null,"ending":"finished","deals_over":11,"deal":{"hands":["4D 5C 5H 6S 7D 8C 9C 9S JH KD AS 2D 3C","4C 4H 5D 6D 6C 7C 8H TD TH JS QC 2S 3H","4S 5S 6H 7H 7S 8D 8S 9D 9H JD QD KC AD","TC TS JC QH QS KH KS AC AH 2C 2H 3D 3S"],"moves":["4D","4C","4S","TC","JH","JS","QD","QH","KD","2S","pass","3D","3C","3H","pass","3S","pass","pass","pass","TS","AS","pass","pass","2C","pass","pass","pass","JC","2D","pass","pass","2H","pass","pass","pass","QS","pass","pass","KC","KH","pass","pass","AD","AC","pass","pass","pass","KS","pass","pass","pass","AH"],"leader":null}}',NULL,NULL,0,1,NULL,NULL,'finished',1800000000.0);
INSERT INTO "tables" VALUES(2,32,'{"format":1,"practice":false,"code":"HTFBCT94","since":1800000024.0079994,"host_id":5,"sitting_id":null,"rated":true,"prompted_at":null,"warned":false,"options":{"players":4,"first_lead":"every_deal","scoring":"regular","cap":null,"cap_on":"penalty","deals":1,"must_beat":true,"last_card_rule":true,"clock":60,"level":"normal","hints":false},"seats":[{"person":5,"control":"player","chat_id":1,"joined_after":0,"spare":false,"timeouts":0,"votes_to_end":false,"menu":"plays","picks":"","kind":0,"page":0,"occasion":32,"acted_at":1800000024.0079994,"touched":32},{"person":6,"control":"player","chat_id":1,"joined_after":0,"spare":false,"timeouts":0,"votes_to_end":false,"menu":"plays","picks":"","kind":0,"page":0,"occasion":32,"acted_at":1800000024.0079994,"touched":32},{"person":7,"control":"player","chat_id":1,"joined_after":0,"spare":false,"timeouts":0,"votes_to_end":false,"menu":"plays","picks":"","kind":0,"page":0,"occasion":32,"acted_at":1800000024.0079994,"touched":32},{"person":8,"control":"player","chat_id":1,"joined_after":0,"spare":false,"timeouts":0,"votes_to_end":false,"menu":"plays","picks":"","kind":0,"page":0,"occasion":32,"acted_at":1800000024.0079994,"touched":32}],"newcomers":[],"boards":[{"chat":1,"joined_after":0,"occasion":32,"refused":null}],"kicked":[],"expected":[],"pause":null,"ending":"finished","deals_over":1,"deal":{"hands":["4D 5C 5H 6S 7D 8C 9C 9S JH KD AS 2D 3C","4C 4H 5D 6D 6C 7C 8H TD TH JS QC 2S 3H","4S 5S 6H 7H 7S 8D 8S 9D 9H JD QD KC AD","TC TS JC QH QS KH KS AC AH 2C 2H 3D 3S"],"moves":["4D","4C","4S","TC","JH","JS","QD","QH","KD","2S","pass","3D","3C","3H","pass","3S","pass","pass","pass","TS","AS","pass","pass","2C","pass","pass","pass","JC","2D","pass","pass","2H","pass","pass","pass","QS","pass","pass","KC","KH","pass","pass","AD","AC","pass","pass","pass","KS","pass","pass","pass","AH"],"leader":null}}',NULL,NULL,0,1,NULL,NULL,'finished',1.80000002400799942016e+09);
INSERT INTO "tables" VALUES(3,32,'{"format":1,"practice":false,"code":"4F4HAJWW","since":1800000060.001,"host_id":9,"sitting_id":null,"rated":true,"prompted_at":null,"warned":false,"options":{"players":4,"first_lead":"every_deal","scoring":"regular","cap":null,"cap_on":"penalty","deals":1,"must_beat":true,"last_card_rule":true,"clock":60,"level":"normal","hints":false},"seats":[{"person":9,"control":"player","chat_id":1,"joined_after":0,"spare":false,"timeouts":0,"votes_to_end":false,"menu":"plays","picks":"","kind":0,"page":0,"occasion":32,"acted_at":1800000060.001,"touched":32},{"person":10,"control":"player","chat_id":1,"joined_after":0,"spare":false,"timeouts":0,"votes_to_end":false,"menu":"plays","picks":"","kind":0,"page":0,"occasion":32,"acted_at":1800000060.001,"touched":32},{"person":11,"control":"player","chat_id":1,"joined_after":0,"spare":false,"timeouts":0,"votes_to_end":false,"menu":"plays","picks":"","kind":0,"page":0,"occasion":32,"acted_at":1800000060.001,"touched":32},{"person":12,"control":"player","chat_id":1,"joined_after":0,"spare":false,"timeouts":0,"votes_to_end":false,"menu":"plays","picks":"","kind":0,"page":0,"occasion":32,"acted_at":1800000060.001,"touched":32}],"newcomers":[],"boards":[{"chat":1,"joined_after":0,"occasion":32,"refused":null}],"kicked":[],"expected":[],"pause":null,"ending":"finished","deals_over":1,"deal":{"hands":["4D 5C 5H 6S 7D 8C 9C 9S JH KD AS 2D 3C","4C 4H 5D 6D 6C 7C 8H TD TH JS QC 2S 3H","4S 5S 6H 7H 7S 8D 8S 9D 9H JD QD KC AD","TC TS JC QH QS KH KS AC AH 2C 2H 3D 3S"],"moves":["4D","4C","4S","TC","JH","JS","QD","QH","KD","2S","pass","3D","3C","3H","pass","3S","pass","pass","pass","TS","AS","pass","pass","2C","pass","pass","pass","JC","2D","pass","pass","2H","pass","pass","pass","QS","pass","pass","KC","KH","pass","pass","AD","AC","pass","pass","pass","KS","pass","pass","pass","AH"],"leader":null}}',NULL,NULL,0,1,NULL,NULL,'finished',1800000060.001);
INSERT INTO "tables" VALUES(4,32,'{"format":1,"practice":false,"code":"6JMZFS56","since":1800000066.0029998,"host_id":1,"sitting_id":null,"rated":true,"prompted_at":null,"warned":false,"options":{"players":4,"first_lead":"every_deal","scoring":"regular","cap":null,"cap_on":"penalty","deals":1,"must_beat":true,"last_card_rule":true,"clock":60,"level":"normal","hints":false},"seats":[{"person":1,"control":"player","chat_id":1,"joined_after":0,"spare":false,"timeouts":0,"votes_to_end":false,"menu":"plays","picks":"","kind":0,"page":0,"occasion":32,"acted_at":1800000066.0029998,"touched":32},{"person":2,"control":"player","chat_id":1,"joined_after":0,"spare":false,"timeouts":0,"votes_to_end":false,"menu":"plays","picks":"","kind":0,"page":0,"occasion":32,"acted_at":1800000066.0029998,"touched":32},{"person":3,"control":"player","chat_id":1,"joined_after":0,"spare":false,"timeouts":0,"votes_to_end":false,"menu":"plays","picks":"","kind":0,"page":0,"occasion":32,"acted_at":1800000066.0029998,"touched":32},{"person":4,"control":"player","chat_id":1,"joined_after":0,"spare":false,"timeouts":0,"votes_to_end":false,"menu":"plays","picks":"","kind":0,"page":0,"occasion":32,"acted_at":1800000066.0029998,"touched":32}],"newcomers":[],"boards":[{"chat":1,"joined_after":0,"occasion":32,"refused":null}],"kicked":[],"expected":[],"pause":null,"ending":"finished","deals_over":1,"deal":{"hands":["4D 5C 5H 6S 7D 8C 9C 9S JH KD AS 2D 3C","4C 4H 5D 6D 6C 7C 8H TD TH JS QC 2S 3H","4S 5S 6H 7H 7S 8D 8S 9D 9H JD QD KC AD","TC TS JC QH QS KH KS AC AH 2C 2H 3D 3S"],"moves":["4D","4C","4S","TC","JH","JS","QD","QH","KD","2S","pass","3D","3C","3H","pass","3S","pass","pass","pass","TS","AS","pass","pass","2C","pass","pass","pass","JC","2D","pass","pass","2H","pass","pass","pass","QS","pass","pass","KC","KH","pass","pass","AD","AC","pass","pass","pass","KS","pass","pass","pass","AH"],"leader":null}}',NULL,NULL,0,1,NULL,NULL,'finished',1.80000006600299978249e+09);
INSERT INTO "tables" VALUES(5,32,'{"format":1,"practice":false,"code":"ZSR7KAHA","since":1800000072.0049996,"host_id":1,"sitting_id":null,"rated":true,"prompted_at":null,"warned":false,"options":{"players":4,"first_lead":"every_deal","scoring":"regular","cap":null,"cap_on":"penalty","deals":1,"must_beat":true,"last_card_rule":true,"clock":60,"level":"normal","hints":false},"seats":[{"person":1,"control":"player","chat_id":1,"joined_after":0,"spare":false,"timeouts":0,"votes_to_end":false,"menu":"plays","picks":"","kind":0,"page":0,"occasion":32,"acted_at":1800000072.0049996,"touched":32},{"person":2,"control":"player","chat_id":1,"joined_after":0,"spare":false,"timeouts":0,"votes_to_end":false,"menu":"plays","picks":"","kind":0,"page":0,"occasion":32,"acted_at":1800000072.0049996,"touched":32},{"person":3,"control":"player","chat_id":1,"joined_after":0,"spare":false,"timeouts":0,"votes_to_end":false,"menu":"plays","picks":"","kind":0,"page":0,"occasion":32,"acted_at":1800000072.0049996,"touched":32},{"person":4,"control":"player","chat_id":1,"joined_after":0,"spare":false,"timeouts":0,"votes_to_end":false,"menu":"plays","picks":"","kind":0,"page":0,"occasion":32,"acted_at":1800000072.0049996,"touched":32}],"newcomers":[],"boards":[{"chat":1,"joined_after":0,"occasion":32,"refused":null}],"kicked":[],"expected":[],"pause":null,"ending":"finished","deals_over":1,"deal":{"hands":["4D 5C 5H 6S 7D 8C 9C 9S JH KD AS 2D 3C","4C 4H 5D 6D 6C 7C 8H TD TH JS QC 2S 3H","4S 5S 6H 7H 7S 8D 8S 9D 9H JD QD KC AD","TC TS JC QH QS KH KS AC AH 2C 2H 3D 3S"],"moves":["4D","4C","4S","TC","JH","JS","QD","QH","KD","2S","pass","3D","3C","3H","pass","3S","pass","pass","pass","TS","AS","pass","pass","2C","pass","pass","pass","JC","2D","pass","pass","2H","pass","pass","pass","QS","pass","pass","KC","KH","pass","pass","AD","AC","pass","pass","pass","KS","pass","pass","pass","AH"],"leader":null}}',NULL,NULL,0,1,NULL,NULL,'finished',1.8000000720049996376e+09);
INSERT INTO "tables" VALUES(6,32,'{"format":1,"practice":false,"code":"VEK8XJWJ","since":1800000084.0089993,"host_id":1,"sitting_id":null,"rated":true,"prompted_at":null,"warned":false,"options":{"players":4,"first_lead":"every_deal","scoring":"regular","cap":null,"cap_on":"penalty","deals":1,"must_beat":true,"last_card_rule":true,"clock":60,"level":"normal","hints":false},"seats":[{"person":1,"control":"player","chat_id":1,"joined_after":0,"spare":false,"timeouts":0,"votes_to_end":false,"menu":"plays","picks":"","kind":0,"page":0,"occasion":32,"acted_at":1800000084.0089993,"touched":32},{"person":2,"control":"player","chat_id":1,"joined_after":0,"spare":false,"timeouts":0,"votes_to_end":false,"menu":"plays","picks":"","kind":0,"page":0,"occasion":32,"acted_at":1800000084.0089993,"touched":32},{"person":3,"control":"player","chat_id":1,"joined_after":0,"spare":false,"timeouts":0,"votes_to_end":false,"menu":"plays","picks":"","kind":0,"page":0,"occasion":32,"acted_at":1800000084.0089993,"touched":32},{"person":4,"control":"player","chat_id":1,"joined_after":0,"spare":false,"timeouts":0,"votes_to_end":false,"menu":"plays","picks":"","kind":0,"page":0,"occasion":32,"acted_at":1800000084.0089993,"touched":32}],"newcomers":[],"boards":[{"chat":1,"joined_after":0,"occasion":32,"refused":null}],"kicked":[],"expected":[],"pause":null,"ending":"finished","deals_over":1,"deal":{"hands":["4D 5C 5H 6S 7D 8C 9C 9S JH KD AS 2D 3C","4C 4H 5D 6D 6C 7C 8H TD TH JS QC 2S 3H","4S 5S 6H 7H 7S 8D 8S 9D 9H JD QD KC AD","TC TS JC QH QS KH KS AC AH 2C 2H 3D 3S"],"moves":["4D","4C","4S","TC","JH","JS","QD","QH","KD","2S","pass","3D","3C","3H","pass","3S","pass","pass","pass","TS","AS","pass","pass","2C","pass","pass","pass","JC","2D","pass","pass","2H","pass","pass","pass","QS","pass","pass","KC","KH","pass","pass","AD","AC","pass","pass","pass","KS","pass","pass","pass","AH"],"leader":null}}',NULL,NULL,0,1,NULL,NULL,'finished',1.80000008400899934764e+09);
INSERT INTO "tables" VALUES(7,8,'{"format":1,"practice":false,"code":"JKZN3X35","since":1800000141.5089993,"host_id":6,"sitting_id":null,"rated":false,"prompted_at":null,"warned":false,"options":{"players":4,"first_lead":"every_deal","scoring":"regular","cap":30,"cap_on":"penalty","deals":null,"must_beat":true,"last_card_rule":true,"clock":60,"level":"normal","hints":false},"seats":[{"person":6,"control":"player","chat_id":2,"joined_after":0,"spare":false,"timeouts":0,"votes_to_end":false,"menu":"plays","picks":"","kind":0,"page":0,"occasion":1,"acted_at":0.0,"touched":1},{"person":7,"control":"player","chat_id":2,"joined_after":0,"spare":false,"timeouts":0,"votes_to_end":false,"menu":"plays","picks":"","kind":0,"page":0,"occasion":2,"acted_at":0.0,"touched":2}],"newcomers":[],"boards":[{"chat":2,"joined_after":0,"occasion":1,"refused":null}],"kicked":[],"expected":[],"pause":null,"ending":null,"deals_over":0,"deal":null}',1.80000194150899934771e+09,'JKZN3X35',0,0,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES(8,44,'{"format":1,"practice":false,"code":"7WGGQ53F","since":1800000225.528998,"host_id":8,"sitting_id":null,"rated":false,"prompted_at":null,"warned":false,"options":{"players":4,"first_lead":"every_deal","scoring":"regular","cap":100,"cap_on":"penalty","deals":null,"must_beat":true,"last_card_rule":true,"clock":60,"level":"normal","hints":false},"seats":[{"person":8,"control":"autopilot","chat_id":3,"joined_after":0,"spare":false,"timeouts":0,"votes_to_end":false,"menu":"plays","picks":"","kind":0,"page":0,"occasion":43,"acted_at":1800000225.528998,"touched":43},{"person":11,"control":"left","chat_id":3,"joined_after":0,"spare":false,"timeouts":0,"votes_to_end":false,"menu":"plays","picks":"","kind":0,"page":0,"occasion":40,"acted_at":1800000189.5219984,"touched":44},{"person":null,"control":"computer","chat_id":null,"joined_after":0,"spare":true,"timeouts":0,"votes_to_end":false,"menu":"plays","picks":"","kind":0,"page":0,"occasion":40,"acted_at":0.0,"touched":40},{"person":null,"control":"computer","chat_id":null,"joined_after":0,"spare":true,"timeouts":0,"votes_to_end":false,"menu":"plays","picks":"","kind":0,"page":0,"occasion":40,"acted_at":0.0,"touched":40}],"newcomers":[],"boards":[{"chat":3,"joined_after":0,"occasion":40,"refused":null}],"kicked":[],"expected":[],"pause":"break","ending":null,"deals_over":1,"deal":{"hands":["4D 5C 5H 6S 7D 8C 9C 9S JH KD AS 2D 3C","4C 4H 5D 6D 6C 7C 8H TD TH JS QC 2S 3H","4S 5S 6H 7H 7S 8D 8S 9D 9H JD QD KC AD","TC TS JC QH QS KH KS AC AH 2C 2H 3D 3S"],"moves":[],"leader":null}}',1.80008662552899789807e+09,'7WGGQ53F',0,0,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES(9,30,'{"format":1,"practice":false,"code":"NANH65KA","since":1800000260.5389972,"host_id":1,"sitting_id":null,"rated":false,"prompted_at":1800000260.5389972,"warned":false,"options":{"players":4,"first_lead":"every_deal","scoring":"regular","cap":30,"cap_on":"penalty","deals":1,"must_beat":false,"last_card_rule":true,"clock":60,"level":"normal","hints":true},"seats":[{"person":1,"control":"player","chat_id":1,"joined_after":0,"spare":false,"timeouts":0,"votes_to_end":false,"menu":"pick","picks":"AS","kind":0,"page":0,"occasion":13,"acted_at":1800000267.540997,"touched":22},{"person":2,"control":"player","chat_id":1,"joined_after":0,"spare":false,"timeouts":0,"votes_to_end":false,"menu":"plays","picks":"","kind":0,"page":0,"occasion":15,"acted_at":1800000257.0379972,"touched":17},{"person":3,"control":"player","chat_id":1,"joined_after":0,"spare":false,"timeouts":0,"votes_to_end":false,"menu":"plays","picks":"","kind":0,"page":0,"occasion":17,"acted_at":1800000260.5389972,"touched":19},{"person":4,"control":"player","chat_id":1,"joined_after":0,"spare":false,"timeouts":0,"votes_to_end":false,"menu":"plays","picks":"","kind":0,"page":0,"occasion":23,"acted_at":1800000276.5439968,"touched":30}],"newcomers":[],"boards":[{"chat":1,"joined_after":0,"occasion":5,"refused":null}],"kicked":[],"expected":[],"pause":null,"ending":null,"deals_over":0,"deal":{"hands":["4D 5C 5H 6S 7D 8C 9C 9S JH KD AS 2D 3C","4C 4H 5D 6D 6C 7C 8H TD TH JS QC 2S 3H","4S 5S 6H 7H 7S 8D 8S 9D 9H JD QD KC AD","TC TS JC QH QS KH KS AC AH 2C 2H 3D 3S"],"moves":["4D","4C","4S","3S","pass","pass","pass"],"leader":null}}',1.80000030053899717332e+09,'NANH65KA',0,0,NULL,NULL,NULL,NULL);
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
INSERT INTO "sqlite_sequence" VALUES('people',13);
INSERT INTO "sqlite_sequence" VALUES('chats',3);
INSERT INTO "sqlite_sequence" VALUES('tables',9);
COMMIT;
