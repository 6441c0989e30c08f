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
INSERT INTO "attendance" VALUES(3,2,2);
INSERT INTO "attendance" VALUES(4,2,2);
INSERT INTO "attendance" VALUES(5,3,3);
INSERT INTO "attendance" VALUES(6,3,3);
INSERT INTO "attendance" VALUES(7,3,3);
INSERT INTO "attendance" VALUES(8,4,4);
INSERT INTO "attendance" VALUES(9,4,4);
INSERT INTO "attendance" VALUES(10,4,4);
INSERT INTO "attendance" VALUES(11,4,4);
INSERT INTO "attendance" VALUES(12,5,5);
INSERT INTO "attendance" VALUES(13,5,5);
INSERT INTO "attendance" VALUES(14,5,5);
INSERT INTO "attendance" VALUES(15,5,5);
INSERT INTO "attendance" VALUES(16,6,6);
INSERT INTO "attendance" VALUES(17,6,6);
INSERT INTO "attendance" VALUES(18,6,6);
INSERT INTO "attendance" VALUES(19,6,6);
INSERT INTO "attendance" VALUES(20,7,7);
INSERT INTO "attendance" VALUES(21,7,7);
INSERT INTO "attendance" VALUES(22,7,7);
INSERT INTO "attendance" VALUES(23,7,7);
INSERT INTO "attendance" VALUES(24,8,8);
INSERT INTO "attendance" VALUES(25,8,8);
INSERT INTO "attendance" VALUES(26,8,8);
INSERT INTO "attendance" VALUES(27,8,8);
INSERT INTO "attendance" VALUES(28,9,9);
INSERT INTO "attendance" VALUES(29,9,9);
INSERT INTO "attendance" VALUES(30,9,9);
INSERT INTO "attendance" VALUES(31,10,10);
INSERT INTO "attendance" VALUES(32,10,10);
INSERT INTO "attendance" VALUES(33,10,10);
INSERT INTO "attendance" VALUES(34,10,10);
INSERT INTO "attendance" VALUES(35,11,11);
INSERT INTO "attendance" VALUES(36,11,11);
INSERT INTO "attendance" VALUES(37,11,11);
INSERT INTO "attendance" VALUES(38,11,11);
INSERT INTO "attendance" VALUES(39,12,12);
INSERT INTO "attendance" VALUES(40,12,12);
INSERT INTO "attendance" VALUES(41,12,12);
INSERT INTO "attendance" VALUES(42,13,13);
INSERT INTO "attendance" VALUES(43,13,13);
INSERT INTO "attendance" VALUES(44,13,13);
INSERT INTO "attendance" VALUES(45,13,13);
INSERT INTO "attendance" VALUES(46,14,14);
INSERT INTO "attendance" VALUES(47,14,14);
INSERT INTO "attendance" VALUES(48,14,14);
INSERT INTO "attendance" VALUES(49,14,14);
INSERT INTO "attendance" VALUES(50,15,15);
INSERT INTO "attendance" VALUES(51,15,15);
INSERT INTO "attendance" VALUES(52,16,16);
INSERT INTO "attendance" VALUES(53,16,16);
INSERT INTO "attendance" VALUES(54,16,16);
INSERT INTO "attendance" VALUES(55,16,16);
INSERT INTO "attendance" VALUES(56,17,17);
INSERT INTO "attendance" VALUES(57,17,17);
INSERT INTO "attendance" VALUES(58,17,17);
INSERT INTO "attendance" VALUES(59,17,17);
INSERT INTO "attendance" VALUES(60,18,18);
INSERT INTO "attendance" VALUES(61,18,18);
INSERT INTO "attendance" VALUES(62,18,18);
INSERT INTO "attendance" VALUES(63,18,18);
INSERT INTO "attendance" VALUES(64,19,19);
INSERT INTO "attendance" VALUES(65,19,19);
INSERT INTO "attendance" VALUES(66,19,19);
INSERT INTO "attendance" VALUES(67,20,20);
INSERT INTO "attendance" VALUES(68,20,20);
INSERT INTO "attendance" VALUES(69,20,21);
INSERT INTO "attendance" VALUES(70,21,22);
INSERT INTO "attendance" VALUES(71,21,22);
INSERT INTO "attendance" VALUES(72,21,22);
INSERT INTO "attendance" VALUES(73,21,22);
INSERT INTO "attendance" VALUES(74,22,23);
INSERT INTO "attendance" VALUES(75,22,23);
INSERT INTO "attendance" VALUES(76,22,23);
INSERT INTO "attendance" VALUES(77,22,23);
INSERT INTO "attendance" VALUES(75,23,23);
INSERT INTO "attendance" VALUES(78,24,24);
INSERT INTO "attendance" VALUES(79,24,24);
INSERT INTO "attendance" VALUES(78,25,24);
INSERT INTO "attendance" VALUES(79,25,24);
INSERT INTO "attendance" VALUES(80,26,25);
INSERT INTO "attendance" VALUES(81,26,25);
INSERT INTO "attendance" VALUES(82,26,25);
INSERT INTO "attendance" VALUES(83,26,25);
INSERT INTO "attendance" VALUES(84,27,26);
INSERT INTO "attendance" VALUES(85,28,27);
INSERT INTO "attendance" VALUES(86,29,28);
INSERT INTO "attendance" VALUES(88,29,28);
INSERT INTO "attendance" VALUES(89,29,28);
INSERT INTO "attendance" VALUES(90,30,NULL);
INSERT INTO "attendance" VALUES(91,31,NULL);
INSERT INTO "attendance" VALUES(92,32,NULL);
INSERT INTO "attendance" VALUES(93,33,29);
INSERT INTO "attendance" VALUES(94,33,29);
INSERT INTO "attendance" VALUES(95,34,30);
INSERT INTO "attendance" VALUES(96,35,31);
INSERT INTO "attendance" VALUES(97,35,31);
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
INSERT INTO "chats" VALUES(1,'telegram','-101','','cards','',0,'{}',1);
INSERT INTO "chats" VALUES(2,'telegram','-104','','cards','',0,'{}',2);
INSERT INTO "chats" VALUES(3,'telegram','-107','','cards','',0,'{}',3);
INSERT INTO "chats" VALUES(4,'telegram','-111','','cards','',0,'{"players": 4, "first_lead": "every_deal", "scoring": "regular", "cap": 30, "cap_on": "penalty", "deals": null, "must_beat": true, "last_card_rule": true, "clock": 60, "level": "normal", "hints": false}',4);
INSERT INTO "chats" VALUES(5,'telegram','-116','','cards','',0,'{"players": 4, "first_lead": "every_deal", "scoring": "regular", "cap": 30, "cap_on": "penalty", "deals": null, "must_beat": true, "last_card_rule": true, "clock": 60, "level": "normal", "hints": false}',5);
INSERT INTO "chats" VALUES(6,'telegram','-121','','cards','',0,'{"players": 4, "first_lead": "every_deal", "scoring": "regular", "cap": 30, "cap_on": "penalty", "deals": null, "must_beat": true, "last_card_rule": true, "clock": 30, "level": "easy", "hints": false}',6);
INSERT INTO "chats" VALUES(7,'telegram','-126','','cards','',0,'{"players": 4, "first_lead": "every_deal", "scoring": "regular", "cap": 30, "cap_on": "penalty", "deals": null, "must_beat": true, "last_card_rule": true, "clock": 60, "level": "normal", "hints": false}',7);
INSERT INTO "chats" VALUES(8,'telegram','-131','','cards','',0,'{"players": 4, "first_lead": "every_deal", "scoring": "regular", "cap": 30, "cap_on": "penalty", "deals": null, "must_beat": true, "last_card_rule": true, "clock": 60, "level": "normal", "hints": false}',8);
INSERT INTO "chats" VALUES(9,'telegram','-136','','cards','',0,'{"players": 3, "first_lead": "every_deal", "scoring": "regular", "cap": null, "cap_on": "penalty", "deals": 3, "must_beat": true, "last_card_rule": true, "clock": null, "level": "normal", "hints": false}',9);
INSERT INTO "chats" VALUES(10,'telegram','-140','','cards','',0,'{"players": 4, "first_lead": "every_deal", "scoring": "regular", "cap": 30, "cap_on": "penalty", "deals": null, "must_beat": false, "last_card_rule": true, "clock": 60, "level": "normal", "hints": false}',10);
INSERT INTO "chats" VALUES(11,'telegram','-145','','cards','',0,'{"players": 4, "first_lead": "every_deal", "scoring": "regular", "cap": 30, "cap_on": "penalty", "deals": null, "must_beat": true, "last_card_rule": true, "clock": 60, "level": "normal", "hints": false}',11);
INSERT INTO "chats" VALUES(12,'telegram','-150','','cards','',0,'{"players": 4, "first_lead": "every_deal", "scoring": "regular", "cap": 30, "cap_on": "penalty", "deals": null, "must_beat": true, "last_card_rule": true, "clock": 60, "level": "normal", "hints": false}',12);
INSERT INTO "chats" VALUES(13,'telegram','-154','','cards','',0,'{"players": 4, "first_lead": "every_deal", "scoring": "regular", "cap": 30, "cap_on": "penalty", "deals": null, "must_beat": true, "last_card_rule": true, "clock": 60, "level": "normal", "hints": false}',13);
INSERT INTO "chats" VALUES(14,'telegram','-159','','cards','',0,'{"players": 4, "first_lead": "every_deal", "scoring": "regular", "cap": 30, "cap_on": "penalty", "deals": null, "must_beat": true, "last_card_rule": true, "clock": 60, "level": "normal", "hints": false}',14);
INSERT INTO "chats" VALUES(15,'telegram','-164','','cards','',0,'{"players": 4, "first_lead": "every_deal", "scoring": "regular", "cap": 30, "cap_on": "penalty", "deals": null, "must_beat": true, "last_card_rule": true, "clock": 60, "level": "normal", "hints": false}',15);
INSERT INTO "chats" VALUES(16,'telegram','-167','','cards','',0,'{"players": 4, "first_lead": "every_deal", "scoring": "regular", "cap": 30, "cap_on": "penalty", "deals": null, "must_beat": true, "last_card_rule": true, "clock": 60, "level": "normal", "hints": false}',16);
INSERT INTO "chats" VALUES(17,'telegram','-172','','cards','',0,'{"players": 4, "first_lead": "every_deal", "scoring": "regular", "cap": 30, "cap_on": "penalty", "deals": null, "must_beat": true, "last_card_rule": true, "clock": 60, "level": "normal", "hints": false}',17);
INSERT INTO "chats" VALUES(18,'telegram','-177','','cards','',0,'{"players": 4, "first_lead": "every_deal", "scoring": "regular", "cap": 30, "cap_on": "penalty", "deals": null, "must_beat": true, "last_card_rule": true, "clock": 60, "level": "normal", "hints": false}',18);
INSERT INTO "chats" VALUES(19,'telegram','-182','','cards','',0,'{"players": 4, "first_lead": "every_deal", "scoring": "regular", "cap": 30, "cap_on": "penalty", "deals": null, "must_beat": true, "last_card_rule": true, "clock": 60, "level": "normal", "hints": false}',19);
INSERT INTO "chats" VALUES(20,'telegram','-186','','cards','',0,'{"players": 4, "first_lead": "every_deal", "scoring": "regular", "cap": null, "cap_on": "penalty", "deals": 3, "must_beat": true, "last_card_rule": true, "clock": 60, "level": "normal", "hints": false}',20);
INSERT INTO "chats" VALUES(21,'discord','-189','','#guests','',0,'{}',20);
INSERT INTO "chats" VALUES(22,'telegram','-191','','cards','',0,'{"players": 4, "first_lead": "every_deal", "scoring": "regular", "cap": null, "cap_on": "penalty", "deals": 2, "must_beat": true, "last_card_rule": true, "clock": 60, "level": "normal", "hints": false}',21);
INSERT INTO "chats" VALUES(23,'telegram','-196','','cards','',0,'{"players": 4, "first_lead": "every_deal", "scoring": "regular", "cap": null, "cap_on": "penalty", "deals": 2, "must_beat": true, "last_card_rule": true, "clock": 60, "level": "normal", "hints": false}',23);
INSERT INTO "chats" VALUES(24,'telegram','-201','','cards','',0,'{"players": 3, "first_lead": "every_deal", "scoring": "regular", "cap": 30, "cap_on": "penalty", "deals": 1, "must_beat": true, "last_card_rule": true, "clock": 60, "level": "normal", "hints": false}',25);
INSERT INTO "chats" VALUES(25,'telegram','-204','','cards','',0,'{"players": 4, "first_lead": "every_deal", "scoring": "regular", "cap": 30, "cap_on": "penalty", "deals": null, "must_beat": true, "last_card_rule": true, "clock": 60, "level": "normal", "hints": false}',NULL);
INSERT INTO "chats" VALUES(26,'telegram','-209','','cards','',0,'{}',NULL);
INSERT INTO "chats" VALUES(27,'telegram','-211','','cards','',0,'{"players": 4, "first_lead": "every_deal", "scoring": "regular", "cap": 30, "cap_on": "penalty", "deals": null, "must_beat": true, "last_card_rule": true, "clock": 60, "level": "normal", "hints": false}',NULL);
INSERT INTO "chats" VALUES(28,'telegram','-213','','cards','',0,'{"players": 4, "first_lead": "every_deal", "scoring": "regular", "cap": null, "cap_on": "penalty", "deals": 2, "must_beat": true, "last_card_rule": true, "clock": 60, "level": "normal", "hints": false}',29);
INSERT INTO "chats" VALUES(29,'telegram','-221','','cards','',0,'{}',NULL);
INSERT INTO "chats" VALUES(30,'telegram','-224','','cards','',0,'{"players": 4, "first_lead": "every_deal", "scoring": "regular", "cap": 30, "cap_on": "penalty", "deals": null, "must_beat": true, "last_card_rule": true, "clock": 60, "level": "normal", "hints": false}',NULL);
INSERT INTO "chats" VALUES(31,'telegram','-226','','cards','',0,'{"players": 4, "first_lead": "first_deal", "scoring": "pairwise", "cap": 50, "cap_on": "net", "deals": 5, "must_beat": false, "last_card_rule": false, "clock": 120, "level": "hard", "hints": true}',35);
CREATE TABLE deals (
	table_id INTEGER NOT NULL, 
	number INTEGER NOT NULL, 
	record JSON NOT NULL, 
	ended_at DOUBLE NOT NULL, 
	CONSTRAINT pk_deals PRIMARY KEY (table_id, number), 
	CONSTRAINT fk_deals_table_id FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
INSERT INTO "deals" VALUES(20,1,'{"hands": ["5D 5S 7C 7S 9S TC TH TS QH KC KH 2C 3S", "4D 4H 5H 6C 6H 7D 7H QC KD KS AS 3D 3C", "4C 5C 8C 8H 9H TD JC QD QS AC 2D 2H 2S", "4S 6D 6S 8D 8S 9D 9C JD JH JS AD AH 3H"], "moves": ["4D", "8H", "3H", "3S", "pass", "pass", "pass", "5D", "5H", "9H", "AD", "2C", "3D", "pass", "pass", "pass", "4H", "TD", "AH", "pass", "AS", "2D", "pass", "pass", "3C", "pass", "pass", "pass", "6C", "2H", "pass", "pass", "pass", "4C 5C 8C JC AC", "6D 6S JD JH JS", "pass", "pass", "pass", "4S", "5S", "6H", "2S", "pass", "pass", "pass", "QD QS"], "leader": null}',1.80000053570999979978e+09);
INSERT INTO "deals" VALUES(21,1,'{"hands": ["4H 6C 7C 7H 9C TS JC JH JS 2C 2S 3D 3H", "4D 4C 5C 5S 8H 9D 9H JD QD QC KD KH AH", "4S 5D 5H 6D 6H 7D 7S 8C 8S 9S KC KS 2H", "6S 8D TD TC TH QH QS AD AC AS 2D 3C 3S"], "moves": ["4D", "4S", "6S", "7C", "8H", "8S", "TD", "TS", "JD", "KC", "AD", "2C", "pass", "2H", "3C", "3H", "pass", "pass", "3S", "pass", "pass", "pass", "8D", "9C", "9H", "9S", "TC", "JC", "QD", "KS", "AC", "2S", "pass", "pass", "pass", "4H", "5C", "5H", "TH", "JH", "QC", "pass", "QH", "3D", "pass", "pass", "pass", "6C", "9D", "pass", "QS", "pass", "KD", "pass", "AS", "pass", "pass", "pass", "2D"], "leader": null}',1.80000060121999979016e+09);
INSERT INTO "deals" VALUES(22,1,'{"hands": ["4C 4S 7H 8D 8C 9D TD TC JC QC QH KC AD", "4H 6D 6C 6H 7D 7S JD JH QS 2C 2H 3H 3S", "5D 5H 5S 8H 8S TS JS QD KD KH KS 2D 3D", "4D 5C 6S 7C 9C 9H 9S TH AC AH AS 2S 3C"], "moves": ["4D", "4C", "4H", "5D", "5C", "7H", "7S", "8H", "9C", "TD", "JD", "JS", "AC", "pass", "2C", "3D", "3C", "pass", "3H", "pass", "pass", "pass", "6D", "8S", "9H", "TC", "JH", "QD", "AH", "pass", "2H", "pass", "2S", "pass", "3S", "pass", "pass", "pass", "6C", "TS", "AS", "pass", "pass", "2D", "pass", "pass", "pass", "5H", "6S", "8D", "QS", "KD", "pass", "KC", "pass", "KH", "pass", "AD", "pass", "pass", "pass", "4S", "6H", "KS", "pass", "pass", "pass", "5S"], "leader": null}',1.80000065996999979011e+09);
INSERT INTO "deals" VALUES(22,2,'{"hands": ["4H 7D 8S 9H 9S JH QD QC KH 2D 2C 2S 3S", "4D 4S 6S 7S 8H 9C TD TH JD JS KC AS 3H", "4C 5D 6D 6C 6H 7C 8C TC TS JC KD KS AD", "5C 5H 5S 7H 8D 9D QH QS AC AH 2H 3D 3C"], "moves": ["4D", "4C", "5C", "7D", "7S", "8C", "9D", "9H", "TD", "TC", "QH", "KH", "AS", "pass", "2H", "2S", "3H", "pass", "pass", "3S", "pass", "pass", "pass", "4H", "4S", "5D", "5H", "8S", "9C", "TS", "QS", "2D", "pass", "pass", "3D", "pass", "pass", "pass", "5S", "9S", "TH", "JC", "AC", "2C", "pass", "pass", "3C", "pass", "pass", "pass", "7H", "JH", "JS", "KD", "AH", "pass", "pass", "pass", "8D"], "leader": null}',1.80000071797999978062e+09);
INSERT INTO "deals" VALUES(24,1,'{"hands": ["4D 4C 4S 5D 5C 6D 6S 8D 8S TH JH QD QH", "6C 6H 7D 8C 8H 9C 9S TD TC TS QC KD KS", "4H 5H 5S 7C 7H 7S 9D 9H JD JC JS QS KC"], "moves": ["4D", "6C", "QS", "pass", "KD", "KC", "pass", "KS", "pass", "pass", "6H", "JD", "JH", "QC", "pass", "QH", "pass", "pass", "4C", "7D", "7C", "8D", "8C", "9D", "TH", "TS", "JC", "QD", "pass", "pass", "4S", "8H", "9H", "pass", "9S", "JS", "pass", "pass", "4H", "5D", "9C", "pass", "pass", "TD", "pass", "pass", "TC"], "leader": null}',1.80000076156999969483e+09);
INSERT INTO "deals" VALUES(29,1,'{"hands": ["4C 4H 5S 6D 6S 8C 8H 9S TC JH JS QD QH", "4D 5D 7H 7S 9D 9H TD JD KD KH 2D 3D 3C", "5C 6C 6H 7D 8D 8S 9C TH JC QC KC AS 2C", "4S 5H 7C TS QS KS AD AC AH 2H 2S 3H 3S"], "moves": ["4D", "5C", "5H", "5S", "7H", "8D", "TS", "JH", "KD", "KC", "KS", "pass", "2D", "2C", "2H", "pass", "3D", "pass", "3H", "pass", "pass", "pass", "4S", "6D", "7S", "8S", "QS", "pass", "KH", "AS", "2S", "pass", "3C", "pass", "3S", "pass", "pass", "pass", "7C", "8C", "9D", "9C", "AD", "pass", "pass", "pass", "AC", "pass", "pass", "pass", "AH"], "leader": null}',1.80000082281999969477e+09);
CREATE TABLE heard (
	digest TEXT NOT NULL, 
	at DOUBLE NOT NULL, 
	CONSTRAINT pk_heard PRIMARY KEY (digest)
);
INSERT INTO "heard" VALUES('9756e834477f1106d104435e',1.80000623559999966619e+09);
INSERT INTO "heard" VALUES('30b63a35a6c3295ba37506e8',1.80000623559999966619e+09);
INSERT INTO "heard" VALUES('264f383640ffbb596345d05f',1.80000623559999966619e+09);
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
CREATE TABLE outdated (
	platform TEXT NOT NULL, 
	table_id INTEGER NOT NULL, 
	version INTEGER NOT NULL, 
	CONSTRAINT pk_outdated PRIMARY KEY (platform, table_id), 
	CONSTRAINT fk_outdated_table_id FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
INSERT INTO "outdated" VALUES('telegram',1,2);
INSERT INTO "outdated" VALUES('telegram',2,2);
INSERT INTO "outdated" VALUES('telegram',3,4);
INSERT INTO "outdated" VALUES('telegram',4,5);
INSERT INTO "outdated" VALUES('telegram',5,8);
INSERT INTO "outdated" VALUES('telegram',6,9);
INSERT INTO "outdated" VALUES('telegram',7,10);
INSERT INTO "outdated" VALUES('telegram',8,11);
INSERT INTO "outdated" VALUES('telegram',9,8);
INSERT INTO "outdated" VALUES('telegram',10,7);
INSERT INTO "outdated" VALUES('telegram',11,13);
INSERT INTO "outdated" VALUES('telegram',12,6);
INSERT INTO "outdated" VALUES('telegram',13,15);
INSERT INTO "outdated" VALUES('telegram',14,10);
INSERT INTO "outdated" VALUES('telegram',15,8);
INSERT INTO "outdated" VALUES('telegram',16,9);
INSERT INTO "outdated" VALUES('telegram',17,9);
INSERT INTO "outdated" VALUES('telegram',18,9);
INSERT INTO "outdated" VALUES('telegram',19,7);
INSERT INTO "outdated" VALUES('telegram',20,32);
INSERT INTO "outdated" VALUES('discord',20,32);
INSERT INTO "outdated" VALUES('telegram',21,45);
INSERT INTO "outdated" VALUES('telegram',22,89);
INSERT INTO "outdated" VALUES('telegram',23,1);
INSERT INTO "outdated" VALUES('telegram',24,34);
INSERT INTO "outdated" VALUES('telegram',25,2);
INSERT INTO "outdated" VALUES('telegram',26,9);
INSERT INTO "outdated" VALUES('telegram',27,2);
INSERT INTO "outdated" VALUES('telegram',28,4);
INSERT INTO "outdated" VALUES('telegram',29,39);
INSERT INTO "outdated" VALUES('telegram',30,1);
INSERT INTO "outdated" VALUES('telegram',31,4);
INSERT INTO "outdated" VALUES('telegram',32,3);
INSERT INTO "outdated" VALUES('telegram',33,3);
INSERT INTO "outdated" VALUES('telegram',34,4);
INSERT INTO "outdated" VALUES('telegram',35,3);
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
INSERT INTO "people" VALUES(1,'telegram','102','Ann','','','',0,'{"sort_by_suit": false, "two_colours": false, "text_only": false, "play_only_move": false}','{}',1,NULL);
INSERT INTO "people" VALUES(2,'telegram','103','Bo','','','',0,'{"sort_by_suit": false, "two_colours": false, "text_only": false, "play_only_move": false}','{}',1,NULL);
INSERT INTO "people" VALUES(3,'telegram','105','Ann','','','',0,'{"sort_by_suit": false, "two_colours": false, "text_only": false, "play_only_move": false}','{}',2,NULL);
INSERT INTO "people" VALUES(4,'telegram','106','Bo','','','',0,'{"sort_by_suit": false, "two_colours": false, "text_only": false, "play_only_move": false}','{}',2,NULL);
INSERT INTO "people" VALUES(5,'telegram','108','Ann','','','',0,'{"sort_by_suit": false, "two_colours": false, "text_only": false, "play_only_move": false}','{}',3,NULL);
INSERT INTO "people" VALUES(6,'telegram','109','Bo','','','',0,'{"sort_by_suit": false, "two_colours": false, "text_only": false, "play_only_move": false}','{}',NULL,NULL);
INSERT INTO "people" VALUES(7,'telegram','110','阿财','','','',0,'{"sort_by_suit": false, "two_colours": false, "text_only": false, "play_only_move": false}','{}',3,NULL);
INSERT INTO "people" VALUES(8,'telegram','112','Ann','','','',0,'{"sort_by_suit": false, "two_colours": false, "text_only": false, "play_only_move": false}','{}',4,NULL);
INSERT INTO "people" VALUES(9,'telegram','113','Bo','','','',0,'{"sort_by_suit": false, "two_colours": false, "text_only": false, "play_only_move": false}','{}',4,NULL);
INSERT INTO "people" VALUES(10,'telegram','114','阿财','','','',0,'{"sort_by_suit": false, "two_colours": false, "text_only": false, "play_only_move": false}','{}',4,NULL);
INSERT INTO "people" VALUES(11,'telegram','115','Dee','','','',0,'{"sort_by_suit": false, "two_colours": false, "text_only": false, "play_only_move": false}','{}',4,NULL);
INSERT INTO "people" VALUES(12,'telegram','117','Ann','','','',0,'{"sort_by_suit": false, "two_colours": false, "text_only": false, "play_only_move": false}','{}',5,NULL);
INSERT INTO "people" VALUES(13,'telegram','118','Bo','','','',0,'{"sort_by_suit": false, "two_colours": false, "text_only": false, "play_only_move": false}','{}',5,NULL);
INSERT INTO "people" VALUES(14,'telegram','119','阿财','','','',0,'{"sort_by_suit": false, "two_colours": false, "text_only": false, "play_only_move": false}','{}',5,NULL);
INSERT INTO "people" VALUES(15,'telegram','120','Dee','','','',0,'{"sort_by_suit": false, "two_colours": false, "text_only": false, "play_only_move": false}','{}',5,NULL);
INSERT INTO "people" VALUES(16,'telegram','122','Ann','','','',0,'{"sort_by_suit": false, "two_colours": false, "text_only": false, "play_only_move": false}','{}',6,NULL);
INSERT INTO "people" VALUES(17,'telegram','123','Bo','','','',0,'{"sort_by_suit": false, "two_colours": false, "text_only": false, "play_only_move": false}','{}',6,NULL);
INSERT INTO "people" VALUES(18,'telegram','124','阿财','','','',0,'{"sort_by_suit": false, "two_colours": false, "text_only": false, "play_only_move": false}','{}',6,NULL);
INSERT INTO "people" VALUES(19,'telegram','125','Dee','','','',0,'{"sort_by_suit": false, "two_colours": false, "text_only": false, "play_only_move": false}','{}',6,NULL);
INSERT INTO "people" VALUES(20,'telegram','127','Ann','','','',0,'{"sort_by_suit": false, "two_colours": false, "text_only": false, "play_only_move": false}','{}',7,NULL);
INSERT INTO "people" VALUES(21,'telegram','128','Bo','','','',0,'{"sort_by_suit": false, "two_colours": false, "text_only": false, "play_only_move": false}','{}',7,NULL);
INSERT INTO "people" VALUES(22,'telegram','129','阿财','','','',0,'{"sort_by_suit": false, "two_colours": false, "text_only": false, "play_only_move": false}','{}',7,NULL);
INSERT INTO "people" VALUES(23,'telegram','130','Dee','','','',0,'{"sort_by_suit": false, "two_colours": false, "text_only": false, "play_only_move": false}','{}',7,NULL);
INSERT INTO "people" VALUES(24,'telegram','132','Ann','','','',0,'{"sort_by_suit": false, "two_colours": false, "text_only": false, "play_only_move": false}','{}',8,NULL);
INSERT INTO "people" VALUES(25,'telegram','133','Bo','','','',0,'{"sort_by_suit": false, "two_colours": false, "text_only": false, "play_only_move": false}','{}',8,NULL);
INSERT INTO "people" VALUES(26,'telegram','134','阿财','','','',0,'{"sort_by_suit": false, "two_colours": false, "text_only": false, "play_only_move": false}','{}',8,NULL);
INSERT INTO "people" VALUES(27,'telegram','135','Dee','','','',0,'{"sort_by_suit": false, "two_colours": false, "text_only": false, "play_only_move": false}','{}',8,NULL);
INSERT INTO "people" VALUES(28,'telegram','137','Ann','','','',0,'{"sort_by_suit": false, "two_colours": false, "text_only": false, "play_only_move": false}','{}',9,NULL);
INSERT INTO "people" VALUES(29,'telegram','138','Bo','','','',0,'{"sort_by_suit": false, "two_colours": false, "text_only": false, "play_only_move": false}','{}',9,NULL);
INSERT INTO "people" VALUES(30,'telegram','139','阿财','','','',0,'{"sort_by_suit": false, "two_colours": false, "text_only": false, "play_only_move": false}','{}',9,NULL);
INSERT INTO "people" VALUES(31,'telegram','141','Ann','','','',0,'{"sort_by_suit": false, "two_colours": false, "text_only": false, "play_only_move": false}','{}',10,NULL);
INSERT INTO "people" VALUES(32,'telegram','142','Bo','','','',0,'{"sort_by_suit": false, "two_colours": false, "text_only": false, "play_only_move": false}','{}',10,NULL);
INSERT INTO "people" VALUES(33,'telegram','143','阿财','','','',0,'{"sort_by_suit": false, "two_colours": false, "text_only": false, "play_only_move": false}','{}',10,NULL);
INSERT INTO "people" VALUES(34,'telegram','144','Dee','','','',0,'{"sort_by_suit": false, "two_colours": false, "text_only": false, "play_only_move": false}','{}',10,NULL);
INSERT INTO "people" VALUES(35,'telegram','146','Ann','','','',0,'{"sort_by_suit": false, "two_colours": false, "text_only": false, "play_only_move": false}','{}',11,NULL);
INSERT INTO "people" VALUES(36,'telegram','147','Bo','','','',0,'{"sort_by_suit": false, "two_colours": false, "text_only": false, "play_only_move": false}','{}',11,NULL);
INSERT INTO "people" VALUES(37,'telegram','148','阿财','','','',0,'{"sort_by_suit": false, "two_colours": false, "text_only": false, "play_only_move": false}','{}',11,NULL);
INSERT INTO "people" VALUES(38,'telegram','149','Dee','','','',0,'{"sort_by_suit": false, "two_colours": false, "text_only": false, "play_only_move": false}','{}',11,NULL);
INSERT INTO "people" VALUES(39,'telegram','151','Ann','','','',0,'{"sort_by_suit": false, "two_colours": false, "text_only": false, "play_only_move": false}','{}',12,NULL);
INSERT INTO "people" VALUES(40,'telegram','152','Bo','','','',0,'{"sort_by_suit": false, "two_colours": false, "text_only": false, "play_only_move": false}','{}',12,NULL);
INSERT INTO "people" VALUES(41,'telegram','153','阿财','','','',0,'{"sort_by_suit": false, "two_colours": false, "text_only": false, "play_only_move": false}','{}',NULL,NULL);
INSERT INTO "people" VALUES(42,'telegram','155','Ann','','','',0,'{"sort_by_suit": false, "two_colours": false, "text_only": false, "play_only_move": false}','{}',13,NULL);
INSERT INTO "people" VALUES(43,'telegram','156','Bo','','','',0,'{"sort_by_suit": false, "two_colours": false, "text_only": false, "play_only_move": false}','{}',13,NULL);
INSERT INTO "people" VALUES(44,'telegram','157','阿财','','','',0,'{"sort_by_suit": false, "two_colours": false, "text_only": false, "play_only_move": false}','{}',13,NULL);
INSERT INTO "people" VALUES(45,'telegram','158','Dee','','','',0,'{"sort_by_suit": false, "two_colours": false, "text_only": false, "play_only_move": false}','{}',13,NULL);
INSERT INTO "people" VALUES(46,'telegram','160','Ann','','','',0,'{"sort_by_suit": false, "two_colours": false, "text_only": false, "play_only_move": false}','{}',14,NULL);
INSERT INTO "people" VALUES(47,'telegram','161','Bo','','','',0,'{"sort_by_suit": false, "two_colours": false, "text_only": false, "play_only_move": false}','{}',14,NULL);
INSERT INTO "people" VALUES(48,'telegram','162','阿财','','','',0,'{"sort_by_suit": false, "two_colours": false, "text_only": false, "play_only_move": false}','{}',14,NULL);
INSERT INTO "people" VALUES(49,'telegram','163','Dee','','','',0,'{"sort_by_suit": false, "two_colours": false, "text_only": false, "play_only_move": false}','{}',14,NULL);
INSERT INTO "people" VALUES(50,'telegram','165','Ann','','','',0,'{"sort_by_suit": false, "two_colours": false, "text_only": false, "play_only_move": false}','{}',NULL,NULL);
INSERT INTO "people" VALUES(51,'telegram','166','Bo','','','',0,'{"sort_by_suit": false, "two_colours": false, "text_only": false, "play_only_move": false}','{}',NULL,NULL);
INSERT INTO "people" VALUES(52,'telegram','168','Ann','','','',0,'{"sort_by_suit": false, "two_colours": false, "text_only": false, "play_only_move": false}','{}',16,NULL);
INSERT INTO "people" VALUES(53,'telegram','169','Bo','','','',0,'{"sort_by_suit": false, "two_colours": false, "text_only": false, "play_only_move": false}','{}',16,NULL);
INSERT INTO "people" VALUES(54,'telegram','170','阿财','','','',0,'{"sort_by_suit": false, "two_colours": false, "text_only": false, "play_only_move": false}','{}',16,NULL);
INSERT INTO "people" VALUES(55,'telegram','171','Dee','','','',0,'{"sort_by_suit": false, "two_colours": false, "text_only": false, "play_only_move": false}','{}',16,NULL);
INSERT INTO "people" VALUES(56,'telegram','173','Ann','','','',0,'{"sort_by_suit": false, "two_colours": false, "text_only": false, "play_only_move": false}','{}',17,NULL);
INSERT INTO "people" VALUES(57,'telegram','174','Bo','','','',0,'{"sort_by_suit": false, "two_colours": false, "text_only": false, "play_only_move": false}','{}',17,NULL);
INSERT INTO "people" VALUES(58,'telegram','175','阿财','','','',0,'{"sort_by_suit": false, "two_colours": false, "text_only": false, "play_only_move": false}','{}',NULL,NULL);
INSERT INTO "people" VALUES(59,'telegram','176','Dee','','','',0,'{"sort_by_suit": false, "two_colours": false, "text_only": false, "play_only_move": false}','{}',17,NULL);
INSERT INTO "people" VALUES(60,'telegram','178','Ann','','','',0,'{"sort_by_suit": false, "two_colours": false, "text_only": false, "play_only_move": false}','{}',18,NULL);
INSERT INTO "people" VALUES(61,'telegram','179','Bo','','','',0,'{"sort_by_suit": false, "two_colours": false, "text_only": false, "play_only_move": false}','{}',18,NULL);
INSERT INTO "people" VALUES(62,'telegram','180','阿财','','','',0,'{"sort_by_suit": false, "two_colours": false, "text_only": false, "play_only_move": false}','{}',18,NULL);
INSERT INTO "people" VALUES(63,'telegram','181','Dee','','','',0,'{"sort_by_suit": false, "two_colours": false, "text_only": false, "play_only_move": false}','{}',18,NULL);
INSERT INTO "people" VALUES(64,'telegram','183','Ann','','','',0,'{"sort_by_suit": false, "two_colours": false, "text_only": false, "play_only_move": false}','{}',19,NULL);
INSERT INTO "people" VALUES(65,'telegram','184','Bo','','','',0,'{"sort_by_suit": false, "two_colours": false, "text_only": false, "play_only_move": false}','{}',19,NULL);
INSERT INTO "people" VALUES(66,'telegram','185','Eve','','','',0,'{"sort_by_suit": false, "two_colours": false, "text_only": false, "play_only_move": false}','{}',19,NULL);
INSERT INTO "people" VALUES(67,'telegram','187','Ann','','','',0,'{"sort_by_suit": false, "two_colours": false, "text_only": false, "play_only_move": false}','{}',20,NULL);
INSERT INTO "people" VALUES(68,'telegram','188','Bo','','','',0,'{"sort_by_suit": false, "two_colours": false, "text_only": false, "play_only_move": false}','{}',20,NULL);
INSERT INTO "people" VALUES(69,'discord','190','Eve','','','',0,'{"sort_by_suit": false, "two_colours": false, "text_only": false, "play_only_move": false}','{}',20,NULL);
INSERT INTO "people" VALUES(70,'telegram','192','Ann','','','',0,'{"sort_by_suit": false, "two_colours": false, "text_only": false, "play_only_move": false}','{}',21,NULL);
INSERT INTO "people" VALUES(71,'telegram','193','Bo','','','',0,'{"sort_by_suit": false, "two_colours": false, "text_only": false, "play_only_move": false}','{}',21,NULL);
INSERT INTO "people" VALUES(72,'telegram','194','阿财','','','',0,'{"sort_by_suit": false, "two_colours": false, "text_only": false, "play_only_move": false}','{}',21,NULL);
INSERT INTO "people" VALUES(73,'telegram','195','Dee','','','',0,'{"sort_by_suit": false, "two_colours": false, "text_only": false, "play_only_move": false}','{}',21,NULL);
INSERT INTO "people" VALUES(74,'telegram','197','Ann','','','',0,'{"sort_by_suit": false, "two_colours": false, "text_only": false, "play_only_move": false}','{}',NULL,NULL);
INSERT INTO "people" VALUES(75,'telegram','198','Bo','','','',0,'{"sort_by_suit": false, "two_colours": false, "text_only": false, "play_only_move": false}','{}',23,NULL);
INSERT INTO "people" VALUES(76,'telegram','199','阿财','','','',0,'{"sort_by_suit": false, "two_colours": false, "text_only": false, "play_only_move": false}','{}',NULL,NULL);
INSERT INTO "people" VALUES(77,'telegram','200','Dee','','','',0,'{"sort_by_suit": false, "two_colours": false, "text_only": false, "play_only_move": false}','{}',NULL,NULL);
INSERT INTO "people" VALUES(78,'telegram','202','Ann','','','',0,'{"sort_by_suit": false, "two_colours": false, "text_only": false, "play_only_move": false}','{}',25,NULL);
INSERT INTO "people" VALUES(79,'telegram','203','Bo','','','',0,'{"sort_by_suit": false, "two_colours": false, "text_only": false, "play_only_move": false}','{}',25,NULL);
INSERT INTO "people" VALUES(80,'telegram','205','Ann','','','',0,'{"sort_by_suit": false, "two_colours": false, "text_only": false, "play_only_move": false}','{}',NULL,NULL);
INSERT INTO "people" VALUES(81,'telegram','206','Bo','','','',0,'{"sort_by_suit": false, "two_colours": false, "text_only": false, "play_only_move": false}','{}',NULL,NULL);
INSERT INTO "people" VALUES(82,'telegram','207','阿财','','','',0,'{"sort_by_suit": false, "two_colours": false, "text_only": false, "play_only_move": false}','{}',NULL,NULL);
INSERT INTO "people" VALUES(83,'telegram','208','Dee','','','',0,'{"sort_by_suit": false, "two_colours": false, "text_only": false, "play_only_move": false}','{}',NULL,NULL);
INSERT INTO "people" VALUES(84,'telegram','210','Ann','','','',0,'{"sort_by_suit": false, "two_colours": false, "text_only": false, "play_only_move": false}','{}',NULL,NULL);
INSERT INTO "people" VALUES(85,'telegram','212','Ann','','','',0,'{"sort_by_suit": false, "two_colours": false, "text_only": false, "play_only_move": false}','{}',NULL,NULL);
INSERT INTO "people" VALUES(86,'telegram','214','Ann','','','',0,'{"sort_by_suit": false, "two_colours": false, "text_only": false, "play_only_move": false}','{}',29,NULL);
INSERT INTO "people" VALUES(88,'telegram','216','阿财','','','',0,'{"sort_by_suit": false, "two_colours": false, "text_only": false, "play_only_move": false}','{}',29,NULL);
INSERT INTO "people" VALUES(89,'telegram','217','Dee','','','',0,'{"sort_by_suit": false, "two_colours": false, "text_only": false, "play_only_move": false}','{}',29,NULL);
INSERT INTO "people" VALUES(90,'telegram','218','Solo','','','',0,'{"sort_by_suit": false, "two_colours": false, "text_only": false, "play_only_move": false}','{}',NULL,30);
INSERT INTO "people" VALUES(91,'telegram','219','Solo','','','',0,'{"sort_by_suit": false, "two_colours": false, "text_only": false, "play_only_move": false}','{"players": 3, "first_lead": "every_deal", "scoring": "regular", "cap": 30, "cap_on": "penalty", "deals": null, "must_beat": true, "last_card_rule": true, "clock": null, "level": "hard", "hints": true}',NULL,31);
INSERT INTO "people" VALUES(92,'telegram','220','Solo','','','',0,'{"sort_by_suit": false, "two_colours": false, "text_only": false, "play_only_move": false}','{"players": 4, "first_lead": "every_deal", "scoring": "regular", "cap": 30, "cap_on": "penalty", "deals": null, "must_beat": true, "last_card_rule": true, "clock": null, "level": "normal", "hints": true}',NULL,32);
INSERT INTO "people" VALUES(93,'telegram','222','Ann','','','',0,'{"sort_by_suit": false, "two_colours": false, "text_only": false, "play_only_move": false}','{}',NULL,NULL);
INSERT INTO "people" VALUES(94,'telegram','223','Bo','','','',0,'{"sort_by_suit": false, "two_colours": false, "text_only": false, "play_only_move": false}','{}',NULL,NULL);
INSERT INTO "people" VALUES(95,'telegram','225','Ann','','','',0,'{"sort_by_suit": false, "two_colours": false, "text_only": false, "play_only_move": false}','{}',NULL,NULL);
INSERT INTO "people" VALUES(96,'telegram','227','Ann','','','',0,'{"sort_by_suit": false, "two_colours": false, "text_only": false, "play_only_move": false}','{}',35,NULL);
INSERT INTO "people" VALUES(97,'telegram','228','Bo','','','',0,'{"sort_by_suit": false, "two_colours": false, "text_only": false, "play_only_move": false}','{}',35,NULL);
INSERT INTO "people" VALUES(98,'telegram','229','sort_by_suit','','','',0,'{"sort_by_suit": true, "two_colours": false, "text_only": false, "play_only_move": false}','{}',NULL,NULL);
INSERT INTO "people" VALUES(99,'telegram','230','two_colours','','','',0,'{"sort_by_suit": false, "two_colours": true, "text_only": false, "play_only_move": false}','{}',NULL,NULL);
INSERT INTO "people" VALUES(100,'telegram','231','text_only','','','',0,'{"sort_by_suit": false, "two_colours": false, "text_only": true, "play_only_move": false}','{}',NULL,NULL);
INSERT INTO "people" VALUES(101,'telegram','232','play_only_move','','','',0,'{"sort_by_suit": false, "two_colours": false, "text_only": false, "play_only_move": true}','{}',NULL,NULL);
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
INSERT INTO "ratings" VALUES(23,74,1.7093831520578504524e+01,7.50156777355507387028e+00,1);
INSERT INTO "ratings" VALUES(23,75,2.23646105068595026912e+01,7.50156777355507387028e+00,1);
INSERT INTO "ratings" VALUES(23,76,2.76353894931404973087e+01,7.50156777355507387028e+00,1);
INSERT INTO "ratings" VALUES(23,77,3.29061684794214954759e+01,7.50156777355507387028e+00,1);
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
INSERT INTO "scores" VALUES(20,1,0,67,1,18,-18);
INSERT INTO "scores" VALUES(20,1,1,68,1,5,-5);
INSERT INTO "scores" VALUES(20,1,2,NULL,0,0,27);
INSERT INTO "scores" VALUES(20,1,3,NULL,0,4,-4);
INSERT INTO "scores" VALUES(21,1,0,70,1,2,-2);
INSERT INTO "scores" VALUES(21,1,1,71,1,4,-4);
INSERT INTO "scores" VALUES(21,1,2,72,1,6,-6);
INSERT INTO "scores" VALUES(21,1,3,73,1,0,12);
INSERT INTO "scores" VALUES(22,1,0,74,1,5,-5);
INSERT INTO "scores" VALUES(22,1,1,75,1,1,-1);
INSERT INTO "scores" VALUES(22,1,2,76,1,0,9);
INSERT INTO "scores" VALUES(22,1,3,77,1,3,-3);
INSERT INTO "scores" VALUES(22,2,0,74,1,2,-2);
INSERT INTO "scores" VALUES(22,2,1,75,1,4,-4);
INSERT INTO "scores" VALUES(22,2,2,76,1,6,-6);
INSERT INTO "scores" VALUES(22,2,3,77,1,0,12);
INSERT INTO "scores" VALUES(24,1,0,78,1,4,-4);
INSERT INTO "scores" VALUES(24,1,1,79,1,0,8);
INSERT INTO "scores" VALUES(24,1,2,NULL,0,4,-4);
INSERT INTO "scores" VALUES(29,1,0,86,1,18,-18);
INSERT INTO "scores" VALUES(29,1,1,NULL,1,4,-4);
INSERT INTO "scores" VALUES(29,1,2,88,1,6,-6);
INSERT INTO "scores" VALUES(29,1,3,89,1,0,28);
CREATE TABLE showings (
	chat_id INTEGER NOT NULL, 
	table_id INTEGER NOT NULL, 
	CONSTRAINT pk_showings PRIMARY KEY (chat_id, table_id), 
	CONSTRAINT fk_showings_chat_id FOREIGN KEY(chat_id) REFERENCES chats (id) ON DELETE CASCADE, 
	CONSTRAINT fk_showings_table_id FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
INSERT INTO "showings" VALUES(1,1);
INSERT INTO "showings" VALUES(2,2);
INSERT INTO "showings" VALUES(3,3);
INSERT INTO "showings" VALUES(4,4);
INSERT INTO "showings" VALUES(5,5);
INSERT INTO "showings" VALUES(6,6);
INSERT INTO "showings" VALUES(7,7);
INSERT INTO "showings" VALUES(8,8);
INSERT INTO "showings" VALUES(9,9);
INSERT INTO "showings" VALUES(10,10);
INSERT INTO "showings" VALUES(11,11);
INSERT INTO "showings" VALUES(12,12);
INSERT INTO "showings" VALUES(13,13);
INSERT INTO "showings" VALUES(14,14);
INSERT INTO "showings" VALUES(15,15);
INSERT INTO "showings" VALUES(16,16);
INSERT INTO "showings" VALUES(17,17);
INSERT INTO "showings" VALUES(18,18);
INSERT INTO "showings" VALUES(19,19);
INSERT INTO "showings" VALUES(20,20);
INSERT INTO "showings" VALUES(21,20);
INSERT INTO "showings" VALUES(22,21);
INSERT INTO "showings" VALUES(23,22);
INSERT INTO "showings" VALUES(23,23);
INSERT INTO "showings" VALUES(24,24);
INSERT INTO "showings" VALUES(24,25);
INSERT INTO "showings" VALUES(25,26);
INSERT INTO "showings" VALUES(27,28);
INSERT INTO "showings" VALUES(28,29);
INSERT INTO "showings" VALUES(30,34);
INSERT INTO "showings" VALUES(31,35);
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
INSERT INTO "tables" VALUES(1,2,'{"format":1,"practice":false,"code":"DJU8ZBT2","since":1800000001.25,"host_id":1,"sitting_id":null,"rated":false,"prompted_at":null,"warned":false,"options":{"players":4,"first_lead":"every_deal","scoring":"regular","cap":30,"cap_on":"penalty","deals":null,"must_beat":true,"last_card_rule":true,"clock":60,"level":"normal","hints":false},"seats":[{"person":1,"control":"player","chat_id":1,"joined_after":0,"spare":false,"timeouts":0,"votes_to_end":false,"menu":"plays","picks":"","kind":0,"page":0,"occasion":1,"acted_at":0.0,"touched":1},{"person":2,"control":"player","chat_id":1,"joined_after":0,"spare":false,"timeouts":0,"votes_to_end":false,"menu":"plays","picks":"","kind":0,"page":0,"occasion":2,"acted_at":0.0,"touched":2}],"newcomers":[],"boards":[{"chat":1,"joined_after":0,"occasion":1,"refused":null}],"kicked":[],"expected":[],"pause":null,"ending":null,"deals_over":0,"deal":null}',1800001801.25,'DJU8ZBT2',0,0,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES(2,2,'{"format":1,"practice":false,"code":"PUMQHZFY","since":1800000002.5,"host_id":3,"sitting_id":null,"rated":false,"prompted_at":null,"warned":false,"options":{"players":4,"first_lead":"first_deal","scoring":"pairwise","cap":50,"cap_on":"net","deals":5,"must_beat":false,"last_card_rule":false,"clock":120,"level":"hard","hints":true},"seats":[{"person":3,"control":"player","chat_id":2,"joined_after":0,"spare":false,"timeouts":0,"votes_to_end":false,"menu":"plays","picks":"","kind":0,"page":0,"occasion":1,"acted_at":0.0,"touched":1},{"person":4,"control":"player","chat_id":2,"joined_after":0,"spare":false,"timeouts":0,"votes_to_end":false,"menu":"plays","picks":"","kind":0,"page":0,"occasion":2,"acted_at":0.0,"touched":2}],"newcomers":[],"boards":[{"chat":2,"joined_after":0,"occasion":1,"refused":null}],"kicked":[],"expected":[],"pause":null,"ending":null,"deals_over":0,"deal":null}',1800001802.5,'PUMQHZFY',0,0,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES(3,4,'{"format":1,"practice":false,"code":"CC9QPER4","since":1800000006.25,"host_id":5,"sitting_id":null,"rated":false,"prompted_at":null,"warned":false,"options":{"players":4,"first_lead":"every_deal","scoring":"regular","cap":30,"cap_on":"penalty","deals":null,"must_beat":true,"last_card_rule":true,"clock":60,"level":"normal","hints":false},"seats":[{"person":5,"control":"player","chat_id":3,"joined_after":0,"spare":false,"timeouts":0,"votes_to_end":false,"menu":"plays","picks":"","kind":0,"page":0,"occasion":1,"acted_at":0.0,"touched":1},{"person":7,"control":"player","chat_id":3,"joined_after":0,"spare":false,"timeouts":0,"votes_to_end":false,"menu":"plays","picks":"","kind":0,"page":0,"occasion":3,"acted_at":0.0,"touched":3}],"newcomers":[],"boards":[{"chat":3,"joined_after":0,"occasion":1,"refused":null}],"kicked":[6],"expected":[],"pause":null,"ending":null,"deals_over":0,"deal":null}',1800001806.25,'CC9QPER4',0,0,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES(4,5,'{"format":1,"practice":false,"code":"RXNR68EP","since":1800000011.25,"host_id":8,"sitting_id":null,"rated":true,"prompted_at":null,"warned":false,"options":{"players":4,"first_lead":"every_deal","scoring":"regular","cap":30,"cap_on":"penalty","deals":null,"must_beat":true,"last_card_rule":true,"clock":60,"level":"normal","hints":false},"seats":[{"person":8,"control":"player","chat_id":4,"joined_after":0,"spare":false,"timeouts":0,"votes_to_end":false,"menu":"plays","picks":"","kind":0,"page":0,"occasion":5,"acted_at":0.0,"touched":5},{"person":9,"control":"player","chat_id":4,"joined_after":0,"spare":false,"timeouts":0,"votes_to_end":false,"menu":"plays","picks":"","kind":0,"page":0,"occasion":5,"acted_at":0.0,"touched":5},{"person":10,"control":"player","chat_id":4,"joined_after":0,"spare":false,"timeouts":0,"votes_to_end":false,"menu":"plays","picks":"","kind":0,"page":0,"occasion":5,"acted_at":0.0,"touched":5},{"person":11,"control":"player","chat_id":4,"joined_after":0,"spare":false,"timeouts":0,"votes_to_end":false,"menu":"plays","picks":"","kind":0,"page":0,"occasion":5,"acted_at":0.0,"touched":5}],"newcomers":[],"boards":[{"chat":4,"joined_after":0,"occasion":5,"refused":null}],"kicked":[],"expected":[],"pause":null,"ending":null,"deals_over":0,"deal":{"hands":["4H 5D 7D 7C 8C TC JD QC QS AH AS 2S 3C","4C 4S 5C 6C 7S 9C TD TH JS KH 2D 3D 3H","4D 5S 8H 8S 9S JC QD QH KD KC AD AC 2C","5H 6D 6H 6S 7H 8D 9D 9H TS JH KS 2H 3S"],"moves":[],"leader":null}}',1800000111.25,'RXNR68EP',0,0,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES(5,8,'{"format":1,"practice":false,"code":"VE5KAZHR","since":1800000020.0,"host_id":12,"sitting_id":null,"rated":true,"prompted_at":null,"warned":false,"options":{"players":4,"first_lead":"every_deal","scoring":"regular","cap":30,"cap_on":"penalty","deals":null,"must_beat":true,"last_card_rule":true,"clock":60,"level":"normal","hints":false},"seats":[{"person":12,"control":"player","chat_id":5,"joined_after":0,"spare":false,"timeouts":0,"votes_to_end":false,"menu":"plays","picks":"","kind":0,"page":0,"occasion":6,"acted_at":1800000018.75,"touched":7},{"person":13,"control":"player","chat_id":5,"joined_after":0,"spare":false,"timeouts":0,"votes_to_end":false,"menu":"plays","picks":"","kind":0,"page":0,"occasion":7,"acted_at":1800000020.0,"touched":8},{"person":14,"control":"player","chat_id":5,"joined_after":0,"spare":false,"timeouts":0,"votes_to_end":false,"menu":"plays","picks":"","kind":0,"page":0,"occasion":8,"acted_at":0.0,"touched":8},{"person":15,"control":"player","chat_id":5,"joined_after":0,"spare":false,"timeouts":0,"votes_to_end":false,"menu":"plays","picks":"","kind":0,"page":0,"occasion":5,"acted_at":1800000017.5,"touched":6}],"newcomers":[],"boards":[{"chat":5,"joined_after":0,"occasion":5,"refused":null}],"kicked":[],"expected":[],"pause":null,"ending":null,"deals_over":0,"deal":{"hands":["5D 5C 6H 7H 7S 8H 8S TD QD KH KS AH 3H","4C 7D 9H 9S JD JH JS QH KD 2C 2H 2S 3C","4H 4S 6C 7C 8C 9D 9C TH QC KC AD AS 2D","4D 5H 5S 6D 6S 8D TC TS JC QS AC 3D 3S"],"moves":["4D","5D","7D"],"leader":null}}',1800000120.0,'VE5KAZHR',0,0,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES(6,9,'{"format":1,"practice":false,"code":"PKRNFJED","since":1800000028.75,"host_id":16,"sitting_id":null,"rated":true,"prompted_at":1800000030.0,"warned":false,"options":{"players":4,"first_lead":"every_deal","scoring":"regular","cap":30,"cap_on":"penalty","deals":null,"must_beat":true,"last_card_rule":true,"clock":30,"level":"easy","hints":false},"seats":[{"person":16,"control":"player","chat_id":6,"joined_after":0,"spare":false,"timeouts":0,"votes_to_end":false,"menu":"plays","picks":"","kind":0,"page":0,"occasion":6,"acted_at":1800000027.5,"touched":7},{"person":17,"control":"player","chat_id":6,"joined_after":0,"spare":false,"timeouts":0,"votes_to_end":false,"menu":"plays","picks":"","kind":0,"page":0,"occasion":7,"acted_at":1800000028.75,"touched":8},{"person":18,"control":"player","chat_id":6,"joined_after":0,"spare":false,"timeouts":0,"votes_to_end":false,"menu":"plays","picks":"","kind":0,"page":0,"occasion":8,"acted_at":0.0,"touched":8},{"person":19,"control":"player","chat_id":6,"joined_after":0,"spare":false,"timeouts":0,"votes_to_end":false,"menu":"plays","picks":"","kind":0,"page":0,"occasion":5,"acted_at":1800000026.25,"touched":6}],"newcomers":[],"boards":[{"chat":6,"joined_after":0,"occasion":5,"refused":null}],"kicked":[],"expected":[],"pause":null,"ending":null,"deals_over":0,"deal":{"hands":["4C 4S 5D 6D 6H 7D 8H TC KH 2D 2C 2H 3S","4H 6S 7H 8D 8S 9D 9C TS JD KD AD 2S 3H","5C 5H 6C 7C 8C 9H TD TH JS QS AC AS 3D","4D 5S 7S 9S JC JH QD QC QH KC KS AH 3C"],"moves":["4D","4C","4H"],"leader":null}}',1800000050.0,'PKRNFJED',0,0,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES(7,10,'{"format":1,"practice":false,"code":"TUW26EZ4","since":1800000038.75,"host_id":20,"sitting_id":null,"rated":true,"prompted_at":1800000040.0,"warned":true,"options":{"players":4,"first_lead":"every_deal","scoring":"regular","cap":30,"cap_on":"penalty","deals":null,"must_beat":true,"last_card_rule":true,"clock":60,"level":"normal","hints":false},"seats":[{"person":20,"control":"player","chat_id":7,"joined_after":0,"spare":false,"timeouts":0,"votes_to_end":false,"menu":"plays","picks":"","kind":0,"page":0,"occasion":5,"acted_at":1800000036.25,"touched":6},{"person":21,"control":"player","chat_id":7,"joined_after":0,"spare":false,"timeouts":0,"votes_to_end":false,"menu":"plays","picks":"","kind":0,"page":0,"occasion":6,"acted_at":1800000037.5,"touched":7},{"person":22,"control":"player","chat_id":7,"joined_after":0,"spare":false,"timeouts":0,"votes_to_end":false,"menu":"plays","picks":"","kind":0,"page":0,"occasion":7,"acted_at":1800000038.75,"touched":8},{"person":23,"control":"player","chat_id":7,"joined_after":0,"spare":false,"timeouts":0,"votes_to_end":false,"menu":"plays","picks":"","kind":0,"page":0,"occasion":10,"acted_at":0.0,"touched":10}],"newcomers":[],"boards":[{"chat":7,"joined_after":0,"occasion":5,"refused":null}],"kicked":[],"expected":[],"pause":null,"ending":null,"deals_over":0,"deal":{"hands":["4D 4H 5H 5S 6C 7H 8D 8H TC KD AD AH 2H","7C 8S 9C 9H TS JD QH KH 2D 2C 2S 3D 3H","4C 4S 6H 6S 7S 9S TD TH JS QS KC AC 3S","5D 5C 6D 7D 8C 9D JC JH QD QC KS AS 3C"],"moves":["4D","7C","7S"],"leader":null}}',1800000100.0,'TUW26EZ4',0,0,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES(8,11,'{"format":1,"practice":false,"code":"59QXAF8M","since":1800000150.02,"host_id":24,"sitting_id":null,"rated":true,"prompted_at":null,"warned":false,"options":{"players":4,"first_lead":"every_deal","scoring":"regular","cap":30,"cap_on":"penalty","deals":null,"must_beat":true,"last_card_rule":true,"clock":60,"level":"normal","hints":false},"seats":[{"person":24,"control":"player","chat_id":8,"joined_after":0,"spare":false,"timeouts":1,"votes_to_end":false,"menu":"plays","picks":"","kind":0,"page":0,"occasion":10,"acted_at":0.0,"touched":11},{"person":25,"control":"player","chat_id":8,"joined_after":0,"spare":false,"timeouts":0,"votes_to_end":false,"menu":"plays","picks":"","kind":0,"page":0,"occasion":11,"acted_at":1800000086.26,"touched":11},{"person":26,"control":"player","chat_id":8,"joined_after":0,"spare":false,"timeouts":0,"votes_to_end":false,"menu":"plays","picks":"","kind":0,"page":0,"occasion":6,"acted_at":1800000087.51,"touched":7},{"person":27,"control":"player","chat_id":8,"joined_after":0,"spare":false,"timeouts":0,"votes_to_end":false,"menu":"plays","picks":"","kind":0,"page":0,"occasion":7,"acted_at":1800000088.76,"touched":8}],"newcomers":[],"boards":[{"chat":8,"joined_after":0,"occasion":5,"refused":null}],"kicked":[],"expected":[],"pause":null,"ending":null,"deals_over":0,"deal":{"hands":["4C 5D 6D 6H 7D 8C 8H 9C 9H JD JH 2S 3S","4D 4H 5H 8D 8S 9D JC QC QH QS KC KS AC","4S 5C 6C 7S TD JS KD KH AS 2D 2H 3D 3C","5S 6S 7C 7H 9S TC TH TS QD AD AH 2C 3H"],"moves":["4D","4S","5S","6D"],"leader":null}}',1800000250.02,'59QXAF8M',0,0,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES(9,8,'{"format":1,"practice":false,"code":"P2PY862Z","since":1800000157.52,"host_id":28,"sitting_id":null,"rated":true,"prompted_at":1800000158.77,"warned":false,"options":{"players":3,"first_lead":"every_deal","scoring":"regular","cap":null,"cap_on":"penalty","deals":3,"must_beat":true,"last_card_rule":true,"clock":null,"level":"normal","hints":false},"seats":[{"person":28,"control":"player","chat_id":9,"joined_after":0,"spare":false,"timeouts":0,"votes_to_end":false,"menu":"plays","picks":"","kind":0,"page":0,"occasion":4,"acted_at":1800000155.02,"touched":7},{"person":29,"control":"player","chat_id":9,"joined_after":0,"spare":false,"timeouts":0,"votes_to_end":false,"menu":"plays","picks":"","kind":0,"page":0,"occasion":5,"acted_at":1800000156.27,"touched":6},{"person":30,"control":"player","chat_id":9,"joined_after":0,"spare":false,"timeouts":0,"votes_to_end":false,"menu":"plays","picks":"","kind":0,"page":0,"occasion":6,"acted_at":1800000157.52,"touched":7}],"newcomers":[],"boards":[{"chat":9,"joined_after":0,"occasion":4,"refused":null}],"kicked":[],"expected":[],"pause":null,"ending":null,"deals_over":0,"deal":{"hands":["4D 6D 6S 8D 8C 8H 9C TS JD JC JH JS QH","4C 4H 4S 5D 6C 7D 8S 9H 9S TD TH QS KD","5C 5H 5S 6H 7C 7H 7S 9D TC QD QC KC KS"],"moves":["4D","4C","5C"],"leader":null}}',1800086557.52,'P2PY862Z',0,0,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES(10,7,'{"format":1,"practice":false,"code":"ESW38A9G","since":1800000166.27,"host_id":31,"sitting_id":null,"rated":true,"prompted_at":null,"warned":false,"options":{"players":4,"first_lead":"every_deal","scoring":"regular","cap":30,"cap_on":"penalty","deals":null,"must_beat":false,"last_card_rule":true,"clock":60,"level":"normal","hints":false},"seats":[{"person":31,"control":"player","chat_id":10,"joined_after":0,"spare":false,"timeouts":0,"votes_to_end":false,"menu":"plays","picks":"","kind":0,"page":0,"occasion":7,"acted_at":0.0,"touched":7},{"person":32,"control":"player","chat_id":10,"joined_after":0,"spare":false,"timeouts":0,"votes_to_end":false,"menu":"plays","picks":"","kind":0,"page":0,"occasion":5,"acted_at":0.0,"touched":5},{"person":33,"control":"player","chat_id":10,"joined_after":0,"spare":false,"timeouts":0,"votes_to_end":false,"menu":"plays","picks":"","kind":0,"page":0,"occasion":5,"acted_at":1800000165.02,"touched":6},{"person":34,"control":"player","chat_id":10,"joined_after":0,"spare":false,"timeouts":0,"votes_to_end":false,"menu":"plays","picks":"","kind":0,"page":0,"occasion":6,"acted_at":1800000166.27,"touched":7}],"newcomers":[],"boards":[{"chat":10,"joined_after":0,"occasion":5,"refused":null}],"kicked":[],"expected":[],"pause":null,"ending":null,"deals_over":0,"deal":{"hands":["4H 5S 6D 6S 7H 8D 8C TS JC AD 2D 2H 3S","4C 5C 7D 7C 9D JS QD KC KS AH AS 3D 3H","4D 5D 5H 7S 8S TD JD QH KD KH AC 2C 2S","4S 6C 6H 8H 9C 9H 9S TC TH JH QC QS 3C"],"moves":["4D","pass"],"leader":null}}',1800000266.27,'ESW38A9G',0,0,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES(11,13,'{"format":1,"practice":false,"code":"H9RUZ9SU","since":1800000175.02,"host_id":35,"sitting_id":null,"rated":true,"prompted_at":null,"warned":false,"options":{"players":4,"first_lead":"every_deal","scoring":"regular","cap":30,"cap_on":"penalty","deals":null,"must_beat":true,"last_card_rule":true,"clock":60,"level":"normal","hints":false},"seats":[{"person":35,"control":"player","chat_id":11,"joined_after":0,"spare":false,"timeouts":0,"votes_to_end":false,"menu":"plays","picks":"4H","kind":0,"page":0,"occasion":5,"acted_at":1800000181.27,"touched":13},{"person":36,"control":"player","chat_id":11,"joined_after":0,"spare":false,"timeouts":0,"votes_to_end":false,"menu":"kinds","picks":"","kind":0,"page":0,"occasion":6,"acted_at":1800000176.27,"touched":9},{"person":37,"control":"player","chat_id":11,"joined_after":0,"spare":false,"timeouts":0,"votes_to_end":false,"menu":"kind","picks":"","kind":6,"page":1,"occasion":7,"acted_at":1800000177.52,"touched":10},{"person":38,"control":"player","chat_id":11,"joined_after":0,"spare":false,"timeouts":0,"votes_to_end":false,"menu":"pick","picks":"6H 6S 7D","kind":0,"page":0,"occasion":8,"acted_at":1800000178.77,"touched":11}],"newcomers":[],"boards":[{"chat":11,"joined_after":0,"occasion":5,"refused":null}],"kicked":[],"expected":[],"pause":null,"ending":null,"deals_over":0,"deal":{"hands":["4D 4H 6D 8D 9H TS JC QC AC AS 2D 2C 3H","4C 4S 5D 5H 5S 8H 8S 9S JD KD KC KS 3S","6C 7C 7S 9C TC TH JS QD QH KH AD 2S 3C","5C 6H 6S 7D 7H 8C 9D TD JH QS AH 2H 3D"],"moves":["4D","4C","6C"],"leader":null}}',1800000275.02,'H9RUZ9SU',0,0,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES(12,6,'{"format":1,"practice":false,"code":"GQMAAKF6","since":1800000185.02,"host_id":39,"sitting_id":null,"rated":false,"prompted_at":null,"warned":false,"options":{"players":4,"first_lead":"every_deal","scoring":"regular","cap":30,"cap_on":"penalty","deals":null,"must_beat":true,"last_card_rule":true,"clock":60,"level":"normal","hints":false},"seats":[{"person":39,"control":"player","chat_id":12,"joined_after":0,"spare":false,"timeouts":0,"votes_to_end":false,"menu":"plays","picks":"","kind":0,"page":0,"occasion":4,"acted_at":0.0,"touched":4},{"person":40,"control":"autopilot","chat_id":12,"joined_after":0,"spare":false,"timeouts":0,"votes_to_end":false,"menu":"plays","picks":"","kind":0,"page":0,"occasion":4,"acted_at":1800000186.27,"touched":5},{"person":41,"control":"left","chat_id":12,"joined_after":0,"spare":false,"timeouts":0,"votes_to_end":false,"menu":"plays","picks":"","kind":0,"page":0,"occasion":4,"acted_at":0.0,"touched":6},{"person":null,"control":"computer","chat_id":null,"joined_after":0,"spare":true,"timeouts":0,"votes_to_end":false,"menu":"plays","picks":"","kind":0,"page":0,"occasion":4,"acted_at":0.0,"touched":4}],"newcomers":[],"boards":[{"chat":12,"joined_after":0,"occasion":4,"refused":null}],"kicked":[],"expected":[],"pause":null,"ending":null,"deals_over":0,"deal":{"hands":["4D 4H 6D 8D 9C 9S TS JD QC KC KS AS 2H","4C 4S 5D 5H 7C 7S 9H TC QS KD 2S 3D 3S","5S 6C 6H 6S 7D 8C 8H TD TH JC QH AC 3H","5C 7H 8S 9D JH JS QD KH AD AH 2D 2C 3C"],"moves":[],"leader":null}}',1800000285.02,'GQMAAKF6',0,0,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES(13,15,'{"format":1,"practice":false,"code":"S674C5JW","since":1800000440.04,"host_id":42,"sitting_id":null,"rated":true,"prompted_at":null,"warned":false,"options":{"players":4,"first_lead":"every_deal","scoring":"regular","cap":30,"cap_on":"penalty","deals":null,"must_beat":true,"last_card_rule":true,"clock":60,"level":"normal","hints":false},"seats":[{"person":42,"control":"player","chat_id":13,"joined_after":0,"spare":false,"timeouts":0,"votes_to_end":false,"menu":"plays","picks":"","kind":0,"page":0,"occasion":12,"acted_at":1800000320.03,"touched":13},{"person":43,"control":"away","chat_id":13,"joined_after":0,"spare":false,"timeouts":2,"votes_to_end":false,"menu":"plays","picks":"","kind":0,"page":0,"occasion":14,"acted_at":0.0,"touched":15},{"person":44,"control":"player","chat_id":13,"joined_after":0,"spare":false,"timeouts":0,"votes_to_end":false,"menu":"plays","picks":"","kind":0,"page":0,"occasion":15,"acted_at":1800000317.53,"touched":15},{"person":45,"control":"player","chat_id":13,"joined_after":0,"spare":false,"timeouts":0,"votes_to_end":false,"menu":"plays","picks":"","kind":0,"page":0,"occasion":11,"acted_at":1800000318.78,"touched":12}],"newcomers":[],"boards":[{"chat":13,"joined_after":0,"occasion":5,"refused":null}],"kicked":[],"expected":[],"pause":null,"ending":null,"deals_over":0,"deal":{"hands":["4C 7D 7C 7S JD JC JS QD AC AS 2H 2S 3H","4H 5C 5H 5S 6D 6C 7H TC KS AH 2D 2C 3S","4D 4S 5D 6H 8C 8H 8S 9C TD TH QH AD 3C","6S 8D 9D 9H 9S TS JH QC QS KD KC KH 3D"],"moves":["4D","6S","7D","7H","8C","9D","JD","KS"],"leader":null}}',1800000540.04,'S674C5JW',0,0,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES(14,10,'{"format":1,"practice":false,"code":"KVUAVHC7","since":1800000451.29,"host_id":46,"sitting_id":null,"rated":true,"prompted_at":1800000450.04,"warned":false,"options":{"players":4,"first_lead":"every_deal","scoring":"regular","cap":30,"cap_on":"penalty","deals":null,"must_beat":true,"last_card_rule":true,"clock":60,"level":"normal","hints":false},"seats":[{"person":46,"control":"player","chat_id":14,"joined_after":0,"spare":false,"timeouts":0,"votes_to_end":false,"menu":"plays","picks":"","kind":0,"page":0,"occasion":7,"acted_at":1800000448.79,"touched":8},{"person":47,"control":"player","chat_id":14,"joined_after":0,"spare":false,"timeouts":0,"votes_to_end":false,"menu":"plays","picks":"","kind":0,"page":0,"occasion":8,"acted_at":1800000451.29,"touched":10},{"person":48,"control":"player","chat_id":14,"joined_after":0,"spare":false,"timeouts":0,"votes_to_end":false,"menu":"plays","picks":"","kind":0,"page":0,"occasion":5,"acted_at":1800000446.29,"touched":6},{"person":49,"control":"player","chat_id":14,"joined_after":0,"spare":false,"timeouts":0,"votes_to_end":false,"menu":"plays","picks":"","kind":0,"page":0,"occasion":6,"acted_at":1800000447.54,"touched":7}],"newcomers":[],"boards":[{"chat":14,"joined_after":0,"occasion":5,"refused":null}],"kicked":[],"expected":[],"pause":"break","ending":null,"deals_over":0,"deal":{"hands":["4H 6C 7D 7C 7H 8D 9C TS QC QH QS AD 2H","4C 5C 5H 8H 8S 9H 9S JD KD AH AS 2C 3H","4D 5D 5S 6D 6H TD TC TH QD KS 2D 2S 3D","4S 6S 7S 8C 9D JC JH JS KC KH AC 3C 3S"],"moves":["4D","4S","6C"],"leader":null}}',1800086851.29,'KVUAVHC7',0,0,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES(15,8,'{"format":1,"practice":false,"code":"3HCJPVKD","since":1800000460.82,"host_id":null,"sitting_id":null,"rated":false,"prompted_at":null,"warned":false,"options":{"players":4,"first_lead":"every_deal","scoring":"regular","cap":30,"cap_on":"penalty","deals":null,"must_beat":true,"last_card_rule":true,"clock":60,"level":"normal","hints":false},"seats":[{"person":50,"control":"left","chat_id":15,"joined_after":0,"spare":false,"timeouts":0,"votes_to_end":false,"menu":"plays","picks":"","kind":0,"page":0,"occasion":6,"acted_at":0.0,"touched":7},{"person":51,"control":"left","chat_id":15,"joined_after":0,"spare":false,"timeouts":0,"votes_to_end":false,"menu":"plays","picks":"","kind":0,"page":0,"occasion":3,"acted_at":0.0,"touched":8},{"person":null,"control":"computer","chat_id":null,"joined_after":0,"spare":true,"timeouts":0,"votes_to_end":false,"menu":"plays","picks":"","kind":0,"page":0,"occasion":3,"acted_at":0.0,"touched":3},{"person":null,"control":"computer","chat_id":null,"joined_after":0,"spare":true,"timeouts":0,"votes_to_end":false,"menu":"plays","picks":"","kind":0,"page":0,"occasion":3,"acted_at":0.0,"touched":3}],"newcomers":[],"boards":[{"chat":15,"joined_after":0,"occasion":3,"refused":null}],"kicked":[],"expected":[],"pause":"unattended","ending":null,"deals_over":0,"deal":{"hands":["7H 8C 8H 9C 9H TS JS QH QS AH 2C 3C 3S","4S 5C 6H 7S 8D 8S 9S JD KC KH AD 2S 3D","4D 6D 6C 7D 9D TC JH QD QC KD KS AC 3H","4C 4H 5D 5H 5S 6S 7C TD TH JC AS 2D 2H"],"moves":["4D 7D 9D QD KD","4C 4H 5D 5H 5S","pass","pass","pass","6S"],"leader":null}}',1800004060.82,'3HCJPVKD',0,0,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES(16,9,'{"format":1,"practice":false,"code":"BXRGD5CZ","since":1800000470.82,"host_id":52,"sitting_id":null,"rated":true,"prompted_at":null,"warned":false,"options":{"players":4,"first_lead":"every_deal","scoring":"regular","cap":30,"cap_on":"penalty","deals":null,"must_beat":true,"last_card_rule":true,"clock":60,"level":"normal","hints":false},"seats":[{"person":52,"control":"player","chat_id":16,"joined_after":0,"spare":false,"timeouts":0,"votes_to_end":false,"menu":"plays","picks":"","kind":0,"page":0,"occasion":7,"acted_at":1800000469.57,"touched":8},{"person":53,"control":"player","chat_id":16,"joined_after":0,"spare":false,"timeouts":0,"votes_to_end":false,"menu":"plays","picks":"","kind":0,"page":0,"occasion":8,"acted_at":0.0,"touched":9},{"person":54,"control":"player","chat_id":16,"joined_after":0,"spare":false,"timeouts":0,"votes_to_end":false,"menu":"plays","picks":"","kind":0,"page":0,"occasion":5,"acted_at":1800000467.07,"touched":6},{"person":55,"control":"player","chat_id":16,"joined_after":0,"spare":false,"timeouts":0,"votes_to_end":false,"menu":"plays","picks":"","kind":0,"page":0,"occasion":6,"acted_at":1800000468.32,"touched":7}],"newcomers":[],"boards":[{"chat":16,"joined_after":0,"occasion":5,"refused":5}],"kicked":[],"expected":[],"pause":"no_board","ending":null,"deals_over":0,"deal":{"hands":["6H 7C 7H TC JC QD QC KS AD AC 2C 2S 3C","4C 5H 5S 6C 7D 8D 9D 9C TD JH QH AH 3D","4D 4H 4S 5D 7S 8H 8S 9S TH JS KC 2D 3H","5C 6D 6S 8C 9H TS JD QS KD KH AS 2H 3S"],"moves":["4D","5C","6H"],"leader":null}}',1800086870.82,'BXRGD5CZ',0,0,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES(17,9,'{"format":1,"practice":false,"code":"D5DEZ4VA","since":1800000480.82,"host_id":56,"sitting_id":null,"rated":true,"prompted_at":null,"warned":false,"options":{"players":4,"first_lead":"every_deal","scoring":"regular","cap":30,"cap_on":"penalty","deals":null,"must_beat":true,"last_card_rule":true,"clock":60,"level":"normal","hints":false},"seats":[{"person":56,"control":"player","chat_id":17,"joined_after":0,"spare":false,"timeouts":0,"votes_to_end":false,"menu":"plays","picks":"","kind":0,"page":0,"occasion":6,"acted_at":1800000478.32,"touched":7},{"person":57,"control":"player","chat_id":17,"joined_after":0,"spare":false,"timeouts":0,"votes_to_end":false,"menu":"plays","picks":"","kind":0,"page":0,"occasion":7,"acted_at":1800000479.57,"touched":8},{"person":58,"control":"left","chat_id":17,"joined_after":0,"spare":false,"timeouts":0,"votes_to_end":false,"menu":"plays","picks":"","kind":0,"page":0,"occasion":8,"acted_at":0.0,"touched":9},{"person":59,"control":"player","chat_id":17,"joined_after":0,"spare":false,"timeouts":0,"votes_to_end":false,"menu":"plays","picks":"","kind":0,"page":0,"occasion":5,"acted_at":1800000477.07,"touched":6}],"newcomers":[],"boards":[{"chat":17,"joined_after":0,"occasion":5,"refused":null}],"kicked":[58],"expected":[],"pause":null,"ending":null,"deals_over":0,"deal":{"hands":["5D 6C 6H 6S 7H 9D 9S TD TC TH QD AC 2S","4H 7D 7C 7S 8C 8H TS JD JH QC QH KH AH","4C 4S 5H 5S 8D 8S 9H JC JS KS 2D 2C 3H","4D 5C 6D 9C QS KD KC AD AS 2H 3D 3C 3S"],"moves":["4D","5D","7D"],"leader":null}}',1800000482.32,'D5DEZ4VA',0,0,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES(18,9,'{"format":1,"practice":false,"code":"BZMBSKRG","since":1800000489.57,"host_id":60,"sitting_id":null,"rated":true,"prompted_at":null,"warned":false,"options":{"players":4,"first_lead":"every_deal","scoring":"regular","cap":30,"cap_on":"penalty","deals":null,"must_beat":true,"last_card_rule":true,"clock":60,"level":"normal","hints":false},"seats":[{"person":60,"control":"player","chat_id":18,"joined_after":0,"spare":false,"timeouts":0,"votes_to_end":false,"menu":"plays","picks":"","kind":0,"page":0,"occasion":5,"acted_at":1800000487.07,"touched":6},{"person":61,"control":"player","chat_id":18,"joined_after":0,"spare":false,"timeouts":0,"votes_to_end":false,"menu":"plays","picks":"","kind":0,"page":0,"occasion":6,"acted_at":1800000488.32,"touched":7},{"person":62,"control":"player","chat_id":18,"joined_after":0,"spare":false,"timeouts":0,"votes_to_end":false,"menu":"plays","picks":"","kind":0,"page":0,"occasion":7,"acted_at":1800000489.57,"touched":8},{"person":63,"control":"player","chat_id":18,"joined_after":0,"spare":false,"timeouts":0,"votes_to_end":true,"menu":"plays","picks":"","kind":0,"page":0,"occasion":8,"acted_at":1800000490.82,"touched":9}],"newcomers":[],"boards":[{"chat":18,"joined_after":0,"occasion":5,"refused":null}],"kicked":[],"expected":[],"pause":null,"ending":null,"deals_over":0,"deal":{"hands":["4D 4S 7D 7S 8D 8S TC JH QS KD KH AS 2D","4H 5H 5S 6D 6C 7H 8H 9D 9C JD JS 2H 3C","5D 5C 6S 7C 9S TD TH TS JC QD QC KC AC","4C 6H 8C 9H QH KS AD AH 2C 2S 3D 3H 3S"],"moves":["4D","4H","5D"],"leader":null}}',1800000589.57,'BZMBSKRG',0,0,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES(19,7,'{"format":1,"practice":false,"code":"EJ7J3K65","since":1800000497.33,"host_id":64,"sitting_id":null,"rated":false,"prompted_at":null,"warned":false,"options":{"players":4,"first_lead":"every_deal","scoring":"regular","cap":30,"cap_on":"penalty","deals":null,"must_beat":true,"last_card_rule":true,"clock":60,"level":"normal","hints":false},"seats":[{"person":64,"control":"player","chat_id":19,"joined_after":0,"spare":false,"timeouts":0,"votes_to_end":false,"menu":"plays","picks":"","kind":0,"page":0,"occasion":4,"acted_at":1800000496.08,"touched":5},{"person":65,"control":"player","chat_id":19,"joined_after":0,"spare":false,"timeouts":0,"votes_to_end":false,"menu":"plays","picks":"","kind":0,"page":0,"occasion":5,"acted_at":1800000497.33,"touched":6},{"person":null,"control":"computer","chat_id":null,"joined_after":0,"spare":true,"timeouts":0,"votes_to_end":false,"menu":"plays","picks":"","kind":0,"page":0,"occasion":3,"acted_at":0.0,"touched":3},{"person":null,"control":"computer","chat_id":null,"joined_after":0,"spare":true,"timeouts":0,"votes_to_end":false,"menu":"plays","picks":"","kind":0,"page":0,"occasion":3,"acted_at":0.0,"touched":3}],"newcomers":[{"person":66,"control":"player","chat_id":19,"joined_after":0,"spare":true,"timeouts":0,"votes_to_end":false,"menu":"plays","picks":"","kind":0,"page":0,"occasion":7,"acted_at":0.0,"touched":7}],"boards":[{"chat":19,"joined_after":0,"occasion":3,"refused":null}],"kicked":[],"expected":[],"pause":null,"ending":null,"deals_over":0,"deal":{"hands":["6D 6H 7D 7S 8D 8H 8S 9D TH QD KC AD 3D","5D 5S 6C 7H TC JC JH QS KD KH KS AS 2C","4C 5C 5H 8C 9H 9S JD JS QC AC 2H 2S 3H","4D 4H 4S 6S 7C 9C TD TS QH AH 2D 3C 3S"],"moves":["4D 4H 4S TD TS","6D 6H 8D 8H 8S","5D 5S KD KH KS","pass","pass","pass"],"leader":null}}',1800000597.33,'EJ7J3K65',0,0,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES(20,32,'{"format":1,"practice":false,"code":"UFS8QSV8","since":1800000544.9699998,"host_id":67,"sitting_id":null,"rated":false,"prompted_at":null,"warned":false,"options":{"players":4,"first_lead":"every_deal","scoring":"regular","cap":null,"cap_on":"penalty","deals":3,"must_beat":true,"last_card_rule":true,"clock":60,"level":"normal","hints":false},"seats":[{"person":67,"control":"player","chat_id":20,"joined_after":0,"spare":false,"timeouts":0,"votes_to_end":false,"menu":"plays","picks":"","kind":0,"page":0,"occasion":30,"acted_at":1800000531.4399998,"touched":30},{"person":68,"control":"player","chat_id":20,"joined_after":0,"spare":false,"timeouts":0,"votes_to_end":false,"menu":"plays","picks":"","kind":0,"page":0,"occasion":30,"acted_at":1800000544.9699998,"touched":31},{"person":69,"control":"player","chat_id":21,"joined_after":1,"spare":true,"timeouts":0,"votes_to_end":false,"menu":"plays","picks":"","kind":0,"page":0,"occasion":31,"acted_at":0.0,"touched":31},{"person":null,"control":"computer","chat_id":null,"joined_after":0,"spare":true,"timeouts":0,"votes_to_end":false,"menu":"plays","picks":"","kind":0,"page":0,"occasion":30,"acted_at":0.0,"touched":30}],"newcomers":[],"boards":[{"chat":20,"joined_after":0,"occasion":30,"refused":null},{"chat":21,"joined_after":1,"occasion":30,"refused":30}],"kicked":[],"expected":[],"pause":null,"ending":null,"deals_over":1,"deal":{"hands":["7H 7S 9S JD QD QH KS AD AC 2C 2S 3D 3H","4D 4S 5H 5S 6D 7D 8D 8S 9D JS QS AS 3C","4C 5D 6H 6S 8C 9C TH TS JC JH KC AH 2H","4H 5C 6C 7C 8H 9H TD TC QC KD KH 2D 3S"],"moves":["4D"],"leader":null}}',1.80000064496999979011e+09,'UFS8QSV8',0,0,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES(21,45,'{"format":1,"practice":false,"code":"6YTNGZRR","since":1800000601.2199998,"host_id":70,"sitting_id":null,"rated":true,"prompted_at":null,"warned":false,"options":{"players":4,"first_lead":"every_deal","scoring":"regular","cap":null,"cap_on":"penalty","deals":2,"must_beat":true,"last_card_rule":true,"clock":60,"level":"normal","hints":false},"seats":[{"person":70,"control":"player","chat_id":22,"joined_after":0,"spare":false,"timeouts":0,"votes_to_end":false,"menu":"plays","picks":"","kind":0,"page":0,"occasion":8,"acted_at":1800000594.9699998,"touched":40},{"person":71,"control":"player","chat_id":22,"joined_after":0,"spare":false,"timeouts":0,"votes_to_end":false,"menu":"plays","picks":"","kind":0,"page":0,"occasion":23,"acted_at":1800000598.7199998,"touched":43},{"person":72,"control":"player","chat_id":22,"joined_after":0,"spare":false,"timeouts":0,"votes_to_end":false,"menu":"plays","picks":"","kind":0,"page":0,"occasion":6,"acted_at":1800000587.4699998,"touched":34},{"person":73,"control":"player","chat_id":22,"joined_after":0,"spare":false,"timeouts":0,"votes_to_end":false,"menu":"plays","picks":"","kind":0,"page":0,"occasion":7,"acted_at":1800000601.2199998,"touched":45}],"newcomers":[],"boards":[{"chat":22,"joined_after":0,"occasion":5,"refused":null}],"kicked":[],"expected":[],"pause":null,"ending":null,"deals_over":1,"deal":{"hands":["4H 6C 7C 7H 9C TS JC JH JS 2C 2S 3D 3H","4D 4C 5C 5S 8H 9D 9H JD QD QC KD KH AH","4S 5D 5H 6D 6H 7D 7S 8C 8S 9S KC KS 2H","6S 8D TD TC TH QH QS AD AC AS 2D 3C 3S"],"moves":["4D","4S","6S","7C","8H","8S","TD","TS","JD","KC","AD","2C","pass","2H","3C","3H","pass","pass","3S","pass","pass","pass","8D","9C","9H","9S","TC","JC","QD","KS","AC","2S","pass","pass","pass","4H","5C","5H","TH","JH","QC","pass","QH","3D","pass","pass","pass","6C","9D","pass","QS","pass","KD","pass","AS","pass","pass","pass","2D"],"leader":null}}',1.80000060921999979019e+09,'6YTNGZRR',0,0,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES(22,89,'{"format":1,"practice":false,"code":"V568TNWS","since":1800000717.9799998,"host_id":74,"sitting_id":null,"rated":true,"prompted_at":null,"warned":false,"options":{"players":4,"first_lead":"every_deal","scoring":"regular","cap":null,"cap_on":"penalty","deals":2,"must_beat":true,"last_card_rule":true,"clock":60,"level":"normal","hints":false},"seats":[{"person":74,"control":"player","chat_id":23,"joined_after":0,"spare":false,"timeouts":0,"votes_to_end":false,"menu":"plays","picks":"","kind":0,"page":0,"occasion":89,"acted_at":1800000712.9799998,"touched":89},{"person":75,"control":"player","chat_id":23,"joined_after":0,"spare":false,"timeouts":0,"votes_to_end":false,"menu":"plays","picks":"","kind":0,"page":0,"occasion":89,"acted_at":1800000714.2299998,"touched":89},{"person":76,"control":"player","chat_id":23,"joined_after":0,"spare":false,"timeouts":0,"votes_to_end":false,"menu":"plays","picks":"","kind":0,"page":0,"occasion":89,"acted_at":1800000715.4799998,"touched":89},{"person":77,"control":"player","chat_id":23,"joined_after":0,"spare":false,"timeouts":0,"votes_to_end":false,"menu":"plays","picks":"","kind":0,"page":0,"occasion":89,"acted_at":1800000717.9799998,"touched":89}],"newcomers":[],"boards":[{"chat":23,"joined_after":0,"occasion":89,"refused":null}],"kicked":[],"expected":[],"pause":null,"ending":"finished","deals_over":2,"deal":{"hands":["4H 7D 8S 9H 9S JH QD QC KH 2D 2C 2S 3S","4D 4S 6S 7S 8H 9C TD TH JD JS KC AS 3H","4C 5D 6D 6C 6H 7C 8C TC TS JC KD KS AD","5C 5H 5S 7H 8D 9D QH QS AC AH 2H 3D 3C"],"moves":["4D","4C","5C","7D","7S","8C","9D","9H","TD","TC","QH","KH","AS","pass","2H","2S","3H","pass","pass","3S","pass","pass","pass","4H","4S","5D","5H","8S","9C","TS","QS","2D","pass","pass","3D","pass","pass","pass","5S","9S","TH","JC","AC","2C","pass","pass","3C","pass","pass","pass","7H","JH","JS","KD","AH","pass","pass","pass","8D"],"leader":null}}',NULL,NULL,0,1,NULL,NULL,'finished',1.80000071797999978062e+09);
INSERT INTO "tables" VALUES(23,1,'{"format":1,"practice":false,"code":"K3NKHU5X","since":1800000717.9799998,"host_id":75,"sitting_id":22,"rated":false,"prompted_at":null,"warned":false,"options":{"players":4,"first_lead":"every_deal","scoring":"regular","cap":null,"cap_on":"penalty","deals":2,"must_beat":true,"last_card_rule":true,"clock":60,"level":"normal","hints":false},"seats":[{"person":75,"control":"player","chat_id":23,"joined_after":0,"spare":false,"timeouts":0,"votes_to_end":false,"menu":"plays","picks":"","kind":0,"page":0,"occasion":1,"acted_at":0.0,"touched":1}],"newcomers":[],"boards":[{"chat":23,"joined_after":0,"occasion":1,"refused":null}],"kicked":[],"expected":[74,75,76,77],"pause":null,"ending":null,"deals_over":0,"deal":null}',1.80000251797999978068e+09,'K3NKHU5X',0,0,22,22,NULL,NULL);
INSERT INTO "tables" VALUES(24,34,'{"format":1,"practice":false,"code":"UK3NSBS3","since":1800000761.5699997,"host_id":78,"sitting_id":null,"rated":false,"prompted_at":null,"warned":false,"options":{"players":3,"first_lead":"every_deal","scoring":"regular","cap":30,"cap_on":"penalty","deals":1,"must_beat":true,"last_card_rule":true,"clock":60,"level":"normal","hints":false},"seats":[{"person":78,"control":"player","chat_id":24,"joined_after":0,"spare":false,"timeouts":0,"votes_to_end":false,"menu":"plays","picks":"","kind":0,"page":0,"occasion":34,"acted_at":1800000757.8199997,"touched":34},{"person":79,"control":"player","chat_id":24,"joined_after":0,"spare":false,"timeouts":0,"votes_to_end":false,"menu":"plays","picks":"","kind":0,"page":0,"occasion":34,"acted_at":1800000761.5699997,"touched":34},{"person":null,"control":"computer","chat_id":null,"joined_after":0,"spare":true,"timeouts":0,"votes_to_end":false,"menu":"plays","picks":"","kind":0,"page":0,"occasion":34,"acted_at":0.0,"touched":34}],"newcomers":[],"boards":[{"chat":24,"joined_after":0,"occasion":34,"refused":null}],"kicked":[],"expected":[],"pause":null,"ending":"finished","deals_over":1,"deal":{"hands":["4D 4C 4S 5D 5C 6D 6S 8D 8S TH JH QD QH","6C 6H 7D 8C 8H 9C 9S TD TC TS QC KD KS","4H 5H 5S 7C 7H 7S 9D 9H JD JC JS QS KC"],"moves":["4D","6C","QS","pass","KD","KC","pass","KS","pass","pass","6H","JD","JH","QC","pass","QH","pass","pass","4C","7D","7C","8D","8C","9D","TH","TS","JC","QD","pass","pass","4S","8H","9H","pass","9S","JS","pass","pass","4H","5D","9C","pass","pass","TD","pass","pass","TC"],"leader":null}}',NULL,NULL,0,0,NULL,NULL,'finished',1.80000076156999969483e+09);
INSERT INTO "tables" VALUES(25,2,'{"format":1,"practice":false,"code":"AHDDEUUN","since":1800000761.5699997,"host_id":78,"sitting_id":24,"rated":false,"prompted_at":null,"warned":false,"options":{"players":3,"first_lead":"every_deal","scoring":"regular","cap":30,"cap_on":"penalty","deals":1,"must_beat":true,"last_card_rule":true,"clock":60,"level":"normal","hints":false},"seats":[{"person":78,"control":"player","chat_id":24,"joined_after":0,"spare":false,"timeouts":0,"votes_to_end":false,"menu":"plays","picks":"","kind":0,"page":0,"occasion":2,"acted_at":0.0,"touched":2},{"person":79,"control":"player","chat_id":24,"joined_after":0,"spare":false,"timeouts":0,"votes_to_end":false,"menu":"plays","picks":"","kind":0,"page":0,"occasion":2,"acted_at":0.0,"touched":2},{"person":null,"control":"computer","chat_id":null,"joined_after":0,"spare":true,"timeouts":0,"votes_to_end":false,"menu":"plays","picks":"","kind":0,"page":0,"occasion":2,"acted_at":0.0,"touched":2}],"newcomers":[],"boards":[{"chat":24,"joined_after":0,"occasion":2,"refused":null}],"kicked":[],"expected":[],"pause":null,"ending":null,"deals_over":0,"deal":{"hands":["4C 5D 6D 6C 7S 8C 8H TC TH TS JC JH JS","5H 6H 6S 7D 7C 7H 9D 9S JD QD QC KD KC","4D 4H 4S 5C 5S 8D 8S 9C 9H TD QH QS KS"],"moves":[],"leader":null}}',1.80000076306999969473e+09,'AHDDEUUN',0,0,24,24,NULL,NULL);
INSERT INTO "tables" VALUES(26,9,'{"format":1,"practice":false,"code":"4QKH3Z8E","since":1800000771.5699997,"host_id":80,"sitting_id":null,"rated":true,"prompted_at":null,"warned":false,"options":{"players":4,"first_lead":"every_deal","scoring":"regular","cap":30,"cap_on":"penalty","deals":null,"must_beat":true,"last_card_rule":true,"clock":60,"level":"normal","hints":false},"seats":[{"person":80,"control":"player","chat_id":25,"joined_after":0,"spare":false,"timeouts":0,"votes_to_end":false,"menu":"plays","picks":"","kind":0,"page":0,"occasion":9,"acted_at":1800000767.8199997,"touched":9},{"person":81,"control":"player","chat_id":25,"joined_after":0,"spare":false,"timeouts":0,"votes_to_end":false,"menu":"plays","picks":"","kind":0,"page":0,"occasion":9,"acted_at":1800000769.0699997,"touched":9},{"person":82,"control":"player","chat_id":25,"joined_after":0,"spare":false,"timeouts":0,"votes_to_end":false,"menu":"plays","picks":"","kind":0,"page":0,"occasion":9,"acted_at":1800000770.3199997,"touched":9},{"person":83,"control":"player","chat_id":25,"joined_after":0,"spare":false,"timeouts":0,"votes_to_end":false,"menu":"plays","picks":"","kind":0,"page":0,"occasion":9,"acted_at":0.0,"touched":9}],"newcomers":[],"boards":[{"chat":25,"joined_after":0,"occasion":9,"refused":null}],"kicked":[],"expected":[],"pause":null,"ending":"stopped","deals_over":0,"deal":{"hands":["4D 5C 6H 7H 8C TS QD KD KS AH AS 2H 3D","4C 6C 7D 7S 8S TD TC JC KH AD AC 3H 3S","5D 6D 6S 8H 9D 9C 9H TH JH QC QH QS KC","4H 4S 5H 5S 7C 8D 9S JD JS 2D 2C 2S 3C"],"moves":["4D","4C","5D"],"leader":null}}',NULL,NULL,0,1,NULL,NULL,'stopped',1.80000077156999969485e+09);
INSERT INTO "tables" VALUES(27,2,'{"format":1,"practice":false,"code":"TRK3QGUU","since":1800000772.8199997,"host_id":null,"sitting_id":null,"rated":false,"prompted_at":null,"warned":false,"options":{"players":4,"first_lead":"every_deal","scoring":"regular","cap":30,"cap_on":"penalty","deals":null,"must_beat":true,"last_card_rule":true,"clock":60,"level":"normal","hints":false},"seats":[],"newcomers":[],"boards":[{"chat":26,"joined_after":0,"occasion":1,"refused":null}],"kicked":[],"expected":[],"pause":null,"ending":"deserted","deals_over":0,"deal":null}',NULL,NULL,0,0,NULL,NULL,'deserted',1.8000007728199996948e+09);
INSERT INTO "tables" VALUES(28,4,'{"format":1,"practice":false,"code":"XN6P87UU","since":1800000776.5699997,"host_id":null,"sitting_id":null,"rated":false,"prompted_at":null,"warned":false,"options":{"players":4,"first_lead":"every_deal","scoring":"regular","cap":30,"cap_on":"penalty","deals":null,"must_beat":true,"last_card_rule":true,"clock":60,"level":"normal","hints":false},"seats":[{"person":85,"control":"left","chat_id":27,"joined_after":0,"spare":false,"timeouts":0,"votes_to_end":false,"menu":"plays","picks":"","kind":0,"page":0,"occasion":4,"acted_at":0.0,"touched":4},{"person":null,"control":"computer","chat_id":null,"joined_after":0,"spare":true,"timeouts":0,"votes_to_end":false,"menu":"plays","picks":"","kind":0,"page":0,"occasion":4,"acted_at":0.0,"touched":4},{"person":null,"control":"computer","chat_id":null,"joined_after":0,"spare":true,"timeouts":0,"votes_to_end":false,"menu":"plays","picks":"","kind":0,"page":0,"occasion":4,"acted_at":0.0,"touched":4},{"person":null,"control":"computer","chat_id":null,"joined_after":0,"spare":true,"timeouts":0,"votes_to_end":false,"menu":"plays","picks":"","kind":0,"page":0,"occasion":4,"acted_at":0.0,"touched":4}],"newcomers":[],"boards":[{"chat":27,"joined_after":0,"occasion":4,"refused":null}],"kicked":[],"expected":[],"pause":null,"ending":"deserted","deals_over":0,"deal":{"hands":["4S 5C 5S 7C 7S 8D 8C 8S 9C 9H TH JS AH","4C 5D 6C 6H 7H 9S TD TS JH KC KS AC 2D","4D 4H 6D 7D 8H 9D JD QH KH 2C 2H 3D 3C","5H 6S TC JC QD QC QS KD AD AS 2S 3H 3S"],"moves":[],"leader":null}}',NULL,NULL,0,0,NULL,NULL,'deserted',1.80000077656999969482e+09);
INSERT INTO "tables" VALUES(29,39,'{"format":1,"practice":false,"code":"JBTQ5KTQ","since":1800000822.8199997,"host_id":86,"sitting_id":null,"rated":true,"prompted_at":null,"warned":false,"options":{"players":4,"first_lead":"every_deal","scoring":"regular","cap":null,"cap_on":"penalty","deals":2,"must_beat":true,"last_card_rule":true,"clock":60,"level":"normal","hints":false},"seats":[{"person":86,"control":"player","chat_id":28,"joined_after":0,"spare":false,"timeouts":0,"votes_to_end":false,"menu":"plays","picks":"","kind":0,"page":0,"occasion":32,"acted_at":1800000816.5699997,"touched":33},{"person":87,"control":"left","chat_id":28,"joined_after":0,"spare":false,"timeouts":0,"votes_to_end":false,"menu":"plays","picks":"","kind":0,"page":0,"occasion":5,"acted_at":1800000817.8199997,"touched":39},{"person":88,"control":"player","chat_id":28,"joined_after":0,"spare":false,"timeouts":0,"votes_to_end":false,"menu":"plays","picks":"","kind":0,"page":0,"occasion":6,"acted_at":1800000819.0699997,"touched":35},{"person":89,"control":"player","chat_id":28,"joined_after":0,"spare":false,"timeouts":0,"votes_to_end":false,"menu":"plays","picks":"","kind":0,"page":0,"occasion":7,"acted_at":1800000822.8199997,"touched":38}],"newcomers":[],"boards":[{"chat":28,"joined_after":0,"occasion":5,"refused":null}],"kicked":[],"expected":[],"pause":null,"ending":null,"deals_over":1,"deal":{"hands":["4C 4H 5S 6D 6S 8C 8H 9S TC JH JS QD QH","4D 5D 7H 7S 9D 9H TD JD KD KH 2D 3D 3C","5C 6C 6H 7D 8D 8S 9C TH JC QC KC AS 2C","4S 5H 7C TS QS KS AD AC AH 2H 2S 3H 3S"],"moves":["4D","5C","5H","5S","7H","8D","TS","JH","KD","KC","KS","pass","2D","2C","2H","pass","3D","pass","3H","pass","pass","pass","4S","6D","7S","8S","QS","pass","KH","AS","2S","pass","3C","pass","3S","pass","pass","pass","7C","8C","9D","9C","AD","pass","pass","pass","AC","pass","pass","pass","AH"],"leader":null}}',1.8000008308199996948e+09,'JBTQ5KTQ',0,0,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES(30,1,'{"format":1,"practice":true,"code":"","since":1800000822.8199997,"host_id":90,"sitting_id":null,"rated":false,"prompted_at":null,"warned":false,"options":{"players":4,"first_lead":"every_deal","scoring":"regular","cap":30,"cap_on":"penalty","deals":null,"must_beat":true,"last_card_rule":true,"clock":null,"level":"normal","hints":true},"seats":[{"person":90,"control":"player","chat_id":null,"joined_after":0,"spare":false,"timeouts":0,"votes_to_end":false,"menu":"plays","picks":"","kind":0,"page":0,"occasion":1,"acted_at":0.0,"touched":1}],"newcomers":[],"boards":[],"kicked":[],"expected":[],"pause":null,"ending":null,"deals_over":0,"deal":null}',1.8025928228199996948e+09,NULL,1,0,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES(31,4,'{"format":1,"practice":true,"code":"","since":1800000826.8299997,"host_id":91,"sitting_id":null,"rated":false,"prompted_at":null,"warned":false,"options":{"players":3,"first_lead":"every_deal","scoring":"regular","cap":30,"cap_on":"penalty","deals":null,"must_beat":true,"last_card_rule":true,"clock":null,"level":"hard","hints":true},"seats":[{"person":91,"control":"player","chat_id":null,"joined_after":0,"spare":false,"timeouts":0,"votes_to_end":false,"menu":"plays","picks":"","kind":0,"page":0,"occasion":2,"acted_at":1800000825.3199997,"touched":3},{"person":null,"control":"computer","chat_id":null,"joined_after":0,"spare":true,"timeouts":0,"votes_to_end":false,"menu":"plays","picks":"","kind":0,"page":0,"occasion":2,"acted_at":0.0,"touched":2},{"person":null,"control":"computer","chat_id":null,"joined_after":0,"spare":true,"timeouts":0,"votes_to_end":false,"menu":"plays","picks":"","kind":0,"page":0,"occasion":2,"acted_at":0.0,"touched":2}],"newcomers":[],"boards":[],"kicked":[],"expected":[],"pause":null,"ending":null,"deals_over":0,"deal":{"hands":["4D 5D 5H 6D 6S 8H 8S 9D TD TH QC QH KD","4C 4H 4S 5C 6C 8D 8C 9H 9S TS JD JH JS","5S 6H 7D 7C 7H 7S 9C TC JC QD QS KC KS"],"moves":["4D","5C"],"leader":null}}',1.80000082832999968533e+09,NULL,1,0,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES(32,3,'{"format":1,"practice":true,"code":"","since":1800000829.3299997,"host_id":92,"sitting_id":null,"rated":false,"prompted_at":null,"warned":false,"options":{"players":4,"first_lead":"every_deal","scoring":"regular","cap":30,"cap_on":"penalty","deals":null,"must_beat":true,"last_card_rule":true,"clock":null,"level":"normal","hints":true},"seats":[{"person":92,"control":"player","chat_id":null,"joined_after":0,"spare":false,"timeouts":0,"votes_to_end":false,"menu":"plays","picks":"","kind":0,"page":0,"occasion":2,"acted_at":0.0,"touched":3},{"person":null,"control":"computer","chat_id":null,"joined_after":0,"spare":true,"timeouts":0,"votes_to_end":false,"menu":"plays","picks":"","kind":0,"page":0,"occasion":2,"acted_at":0.0,"touched":2},{"person":null,"control":"computer","chat_id":null,"joined_after":0,"spare":true,"timeouts":0,"votes_to_end":false,"menu":"plays","picks":"","kind":0,"page":0,"occasion":2,"acted_at":0.0,"touched":2},{"person":null,"control":"computer","chat_id":null,"joined_after":0,"spare":true,"timeouts":0,"votes_to_end":false,"menu":"plays","picks":"","kind":0,"page":0,"occasion":2,"acted_at":0.0,"touched":2}],"newcomers":[],"boards":[],"kicked":[],"expected":[],"pause":"set_aside","ending":null,"deals_over":0,"deal":{"hands":["4D 4S 7C 7H 7S 8D 9C 9H 9S TD JS KH 3C","4H 5D 5C 5H 6D JD JC QS KS AH 2D 2H 3S","4C 6C 6H 6S 8C TS JH KC AD AC AS 2S 3D","5S 7D 8H 8S 9D TC TH QD QC QH KD 2C 3H"],"moves":[],"leader":null}}',1.80259282932999968527e+09,NULL,1,0,NULL,NULL,NULL,NULL);
INSERT INTO "tables" VALUES(33,3,'{"format":1,"practice":false,"code":"TARP94Z3","since":1800002630.5899997,"host_id":93,"sitting_id":null,"rated":false,"prompted_at":null,"warned":false,"options":{"players":4,"first_lead":"every_deal","scoring":"regular","cap":30,"cap_on":"penalty","deals":null,"must_beat":true,"last_card_rule":true,"clock":60,"level":"normal","hints":false},"seats":[{"person":93,"control":"player","chat_id":29,"joined_after":0,"spare":false,"timeouts":0,"votes_to_end":false,"menu":"plays","picks":"","kind":0,"page":0,"occasion":1,"acted_at":0.0,"touched":1},{"person":94,"control":"player","chat_id":29,"joined_after":0,"spare":false,"timeouts":0,"votes_to_end":false,"menu":"plays","picks":"","kind":0,"page":0,"occasion":2,"acted_at":0.0,"touched":2}],"newcomers":[],"boards":[{"chat":29,"joined_after":0,"occasion":1,"refused":null}],"kicked":[],"expected":[],"pause":null,"ending":"expired","deals_over":0,"deal":null}',NULL,NULL,0,0,NULL,NULL,'expired',1.80000263058999967584e+09);
INSERT INTO "tables" VALUES(34,4,'{"format":1,"practice":false,"code":"PWTECNKY","since":1800006233.0999997,"host_id":null,"sitting_id":null,"rated":false,"prompted_at":null,"warned":false,"options":{"players":4,"first_lead":"every_deal","scoring":"regular","cap":30,"cap_on":"penalty","deals":null,"must_beat":true,"last_card_rule":true,"clock":60,"level":"normal","hints":false},"seats":[{"person":95,"control":"left","chat_id":30,"joined_after":0,"spare":false,"timeouts":0,"votes_to_end":false,"menu":"plays","picks":"","kind":0,"page":0,"occasion":2,"acted_at":0.0,"touched":3},{"person":null,"control":"computer","chat_id":null,"joined_after":0,"spare":true,"timeouts":0,"votes_to_end":false,"menu":"plays","picks":"","kind":0,"page":0,"occasion":2,"acted_at":0.0,"touched":2},{"person":null,"control":"computer","chat_id":null,"joined_after":0,"spare":true,"timeouts":0,"votes_to_end":false,"menu":"plays","picks":"","kind":0,"page":0,"occasion":2,"acted_at":0.0,"touched":2},{"person":null,"control":"computer","chat_id":null,"joined_after":0,"spare":true,"timeouts":0,"votes_to_end":false,"menu":"plays","picks":"","kind":0,"page":0,"occasion":2,"acted_at":0.0,"touched":2}],"newcomers":[],"boards":[{"chat":30,"joined_after":0,"occasion":2,"refused":null}],"kicked":[],"expected":[],"pause":null,"ending":"expired","deals_over":0,"deal":{"hands":["4D 5S 7C 8D 8C 9S JH QD QC QH KC AC AS","4H 5D 5H 6C 6S 7D 9D 9C TD AD 2D 2H 3D","5C 8H 9H TH TS JS KD KS AH 2C 3C 3H 3S","4C 4S 6D 6H 7H 7S 8S TC JD JC QS KH 2S"],"moves":[],"leader":null}}',NULL,NULL,0,0,NULL,NULL,'expired',1.8000062330999996662e+09);
INSERT INTO "tables" VALUES(35,3,'{"format":1,"practice":false,"code":"N458CEMZ","since":1800006235.5999997,"host_id":96,"sitting_id":null,"rated":false,"prompted_at":null,"warned":false,"options":{"players":4,"first_lead":"first_deal","scoring":"pairwise","cap":50,"cap_on":"net","deals":5,"must_beat":false,"last_card_rule":false,"clock":120,"level":"hard","hints":true},"seats":[{"person":96,"control":"player","chat_id":31,"joined_after":0,"spare":false,"timeouts":0,"votes_to_end":false,"menu":"plays","picks":"","kind":0,"page":0,"occasion":3,"acted_at":0.0,"touched":3},{"person":97,"control":"player","chat_id":31,"joined_after":0,"spare":false,"timeouts":0,"votes_to_end":false,"menu":"plays","picks":"","kind":0,"page":0,"occasion":3,"acted_at":0.0,"touched":3},{"person":null,"control":"computer","chat_id":null,"joined_after":0,"spare":true,"timeouts":0,"votes_to_end":false,"menu":"plays","picks":"","kind":0,"page":0,"occasion":3,"acted_at":0.0,"touched":3},{"person":null,"control":"computer","chat_id":null,"joined_after":0,"spare":true,"timeouts":0,"votes_to_end":false,"menu":"plays","picks":"","kind":0,"page":0,"occasion":3,"acted_at":0.0,"touched":3}],"newcomers":[],"boards":[{"chat":31,"joined_after":0,"occasion":3,"refused":null}],"kicked":[],"expected":[],"pause":null,"ending":null,"deals_over":0,"deal":{"hands":["4D 4S 6D 6H 9H TH TS QH KD KH AC 2C 3S","4H 5C 5S 8D TD JC QC KC KS AD AS 3D 3H","4C 6S 7D 7C 7H 8C 8S 9D 9C JD JH 2S 3C","5D 5H 6C 7S 8H 9S TC JS QD QS AH 2D 2H"],"moves":[],"leader":null}}',1.80000639559999966619e+09,'N458CEMZ',0,0,NULL,NULL,NULL,NULL);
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
INSERT INTO "sqlite_sequence" VALUES('chats',31);
INSERT INTO "sqlite_sequence" VALUES('people',101);
INSERT INTO "sqlite_sequence" VALUES('tables',35);
COMMIT;
