BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0008');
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
INSERT INTO "attendance" VALUES(1,2,NULL);
INSERT INTO "attendance" VALUES(6,3,NULL);
INSERT INTO "attendance" VALUES(5,4,NULL);
INSERT INTO "attendance" VALUES(7,5,2);
INSERT INTO "attendance" VALUES(8,5,2);
INSERT INTO "attendance" VALUES(9,5,3);
INSERT INTO "attendance" VALUES(10,6,4);
INSERT INTO "attendance" VALUES(11,6,4);
INSERT INTO "attendance" VALUES(12,7,NULL);
INSERT INTO "attendance" VALUES(13,7,5);
INSERT INTO "attendance" VALUES(14,7,5);
INSERT INTO "attendance" VALUES(15,7,5);
INSERT INTO "attendance" VALUES(16,7,5);
INSERT INTO "attendance" VALUES(17,7,5);
INSERT INTO "attendance" VALUES(18,7,5);
INSERT INTO "attendance" VALUES(19,7,6);
INSERT INTO "attendance" VALUES(14,8,5);
INSERT INTO "attendance" VALUES(16,8,5);
INSERT INTO "attendance" VALUES(17,8,5);
INSERT INTO "attendance" VALUES(19,8,6);
INSERT INTO "attendance" VALUES(13,9,5);
INSERT INTO "attendance" VALUES(15,9,5);
INSERT INTO "attendance" VALUES(18,9,5);
INSERT INTO "attendance" VALUES(13,10,5);
INSERT INTO "attendance" VALUES(16,10,5);
INSERT INTO "attendance" VALUES(18,10,5);
INSERT INTO "attendance" VALUES(19,10,6);
INSERT INTO "attendance" VALUES(14,11,5);
INSERT INTO "attendance" VALUES(15,11,5);
INSERT INTO "attendance" VALUES(17,11,5);
CREATE TABLE chats (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	platform TEXT NOT NULL, 
	channel_id TEXT NOT NULL, 
	topic_id TEXT NOT NULL, 
	title TEXT NOT NULL, 
	language TEXT NOT NULL, 
	text_only BOOLEAN NOT NULL, 
	options JSON NOT NULL, 
	table_id INTEGER, server_id TEXT DEFAULT '' NOT NULL, parent_id TEXT DEFAULT '' NOT NULL, public BOOLEAN, former_channel_id TEXT, 
	CONSTRAINT fk_chats_table_id FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE SET NULL, 
	CONSTRAINT uq_chats_platform UNIQUE (platform, channel_id, topic_id)
);
INSERT INTO "chats" VALUES(1,'discord','1009','','#club','en',0,'{"preset": "tiantian", "players": 4, "first_lead": "every_deal", "scoring": "regular", "cap": 50, "cap_on": "penalty", "deals": 1, "must_beat": true, "last_card_rule": true, "ranks": "3_high", "suits": "DCHS", "straights": "2_to_ace", "flushes": "by_suit", "straight_flushes": "by_suit", "triples": true, "bombs": false, "pass_locks": false, "multipliers": "8_10_13", "twos": "none", "clock": null, "level": "normal", "hints": false, "counter": false}',NULL,'1008','',1,NULL);
INSERT INTO "chats" VALUES(2,'discord','1021','','#slow','en',0,'{"preset": "tiantian", "players": 4, "first_lead": "every_deal", "scoring": "regular", "cap": 50, "cap_on": "penalty", "deals": 1, "must_beat": true, "last_card_rule": true, "ranks": "3_high", "suits": "DCHS", "straights": "2_to_ace", "flushes": "by_suit", "straight_flushes": "by_suit", "triples": true, "bombs": false, "pass_locks": false, "multipliers": "8_10_13", "twos": "none", "clock": 86400, "level": "normal", "hints": false, "counter": false}',5,'1020','',1,NULL);
INSERT INTO "chats" VALUES(3,'discord','1023','','#visitors','en',0,'{}',5,'1022','',1,NULL);
INSERT INTO "chats" VALUES(4,'discord','1029','','#paused','en',0,'{"preset": "tiantian", "players": 4, "first_lead": "every_deal", "scoring": "regular", "cap": 50, "cap_on": "penalty", "deals": 1, "must_beat": true, "last_card_rule": true, "ranks": "3_high", "suits": "DCHS", "straights": "2_to_ace", "flushes": "by_suit", "straight_flushes": "by_suit", "triples": true, "bombs": false, "pass_locks": false, "multipliers": "8_10_13", "twos": "none", "clock": null, "level": "normal", "hints": false, "counter": false}',6,'1028','',1,NULL);
INSERT INTO "chats" VALUES(5,'discord','1047','','#night','en',0,'{}',7,'1046','',1,NULL);
INSERT INTO "chats" VALUES(6,'discord','1049','','#away','en',0,'{}',7,'1048','',1,NULL);
CREATE TABLE dailies (
	id INTEGER NOT NULL, 
	community TEXT NOT NULL, 
	chat_id INTEGER NOT NULL, 
	day INTEGER NOT NULL, 
	preset TEXT NOT NULL, 
	secret TEXT NOT NULL, 
	par INTEGER, 
	CONSTRAINT pk_dailies PRIMARY KEY (id), 
	CONSTRAINT fk_dailies_chat_id FOREIGN KEY(chat_id) REFERENCES chats (id) ON DELETE CASCADE, 
	CONSTRAINT uq_dailies_community UNIQUE (community, day)
);
INSERT INTO "dailies" VALUES(1,'discord 1008',1,20833,'tiantian','ae1a5104deed4320efa51f7cc8b7e0e75e7e406bf2dabbd722a196f453e5dfe4',17);
CREATE TABLE daily_askers (
	person_id INTEGER NOT NULL, 
	chat_id INTEGER NOT NULL, 
	asked_at DOUBLE NOT NULL, 
	after_table INTEGER NOT NULL, 
	CONSTRAINT pk_daily_askers PRIMARY KEY (person_id, chat_id), 
	CONSTRAINT fk_daily_askers_person_id FOREIGN KEY(person_id) REFERENCES people (id) ON DELETE CASCADE, 
	CONSTRAINT fk_daily_askers_chat_id FOREIGN KEY(chat_id) REFERENCES chats (id) ON DELETE CASCADE
);
INSERT INTO "daily_askers" VALUES(6,1,1.80000003901699876787e+09,0);
INSERT INTO "daily_askers" VALUES(5,1,1.80000007403299760819e+09,0);
CREATE TABLE daily_digests (
	daily_id INTEGER NOT NULL, 
	digest TEXT NOT NULL, 
	CONSTRAINT pk_daily_digests PRIMARY KEY (daily_id, digest), 
	CONSTRAINT fk_daily_digests_daily_id FOREIGN KEY(daily_id) REFERENCES dailies (id) ON DELETE CASCADE
);
CREATE TABLE daily_tries (
	daily_id INTEGER NOT NULL, 
	person_id INTEGER NOT NULL, 
	table_id INTEGER NOT NULL, 
	shared BOOLEAN NOT NULL, 
	CONSTRAINT pk_daily_tries PRIMARY KEY (daily_id, person_id), 
	CONSTRAINT fk_daily_tries_daily_id FOREIGN KEY(daily_id) REFERENCES dailies (id) ON DELETE CASCADE, 
	CONSTRAINT fk_daily_tries_person_id FOREIGN KEY(person_id) REFERENCES people (id) ON DELETE CASCADE, 
	CONSTRAINT fk_daily_tries_table_id FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
INSERT INTO "daily_tries" VALUES(1,6,3,0);
INSERT INTO "daily_tries" VALUES(1,5,4,0);
CREATE TABLE deals (
	table_id INTEGER NOT NULL, 
	number INTEGER NOT NULL, 
	record JSON NOT NULL, 
	ended_at DOUBLE NOT NULL, 
	CONSTRAINT pk_deals PRIMARY KEY (table_id, number), 
	CONSTRAINT fk_deals_table_id FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
INSERT INTO "deals" VALUES(1,1,'{"hands": ["4D 5D 6H 7H 8C KC AD AC AH AS 2D 2S 3C", "6D 6S 7S 8D 8S 9D 9C 9H 9S TC JD JH 2H", "5C 5S 7D TD TH TS JC JS QH KD KH 2C 3H", "4C 4H 4S 5H 6C 7C 8H QD QC QS KS 3D 3S"], "moves": ["4D AD AC AH AS", "pass", "pass", "pass", "5D", "7S", "QH", "KS", "3C", "pass", "3H", "3S", "pass", "pass", "pass", "4C 4H QD QC QS", "pass", "9D 9C 9H 9S TC", "pass", "pass", "pass", "6D 6S", "JC JS", "pass", "2D 2S", "pass", "pass", "pass", "6H", "JD", "2C", "3D", "pass", "pass", "pass", "4S 5H 6C 7C 8H"], "leader": null}',1.80000003101399898529e+09);
INSERT INTO "deals" VALUES(3,1,'{"hands": ["4H 6H 8C 8H 9D JH QH QS KC AH 2D 3D 3S", "5D 5C 5S 6C 7D 7C 8S 9S JC KD KS 2C 3C", "4C 5H 6D 6S 7S TD TH JD JS QD AC 2H 3H", "4D 4S 7H 8D 9C 9H TC TS QC KH AD AS 2S"], "moves": ["4D 4S", "8C 8H", "KD KS", "pass", "AD AS", "3D 3S", "pass", "pass", "pass", "4H 6H JH QH AH", "5D 5C 5S 7D 7C", "pass", "pass", "pass", "6C", "6S", "8D", "9D", "9S", "QD", "QC", "QS", "2C", "2H", "2S", "pass", "3C", "3H", "pass", "pass", "pass", "JD JS", "pass", "pass", "pass", "TD TH", "TC TS", "pass", "pass", "pass", "9C 9H", "pass", "pass", "pass", "7H", "2D", "pass", "pass", "pass", "KC"], "leader": null}',1.80000006903199768065e+09);
INSERT INTO "deals" VALUES(8,1,'{"hands": ["4D 5C 5H 6S 7D 8C 9C 9S JH KD AS 2D 3C", "4C 4H 5D 6D 6C 7C 8H TD TH JS QC 2S 3H", "4S 5S 6H 7H 7S 8D 8S 9D 9H JD QD KC AD", "TC TS JC QH QS KH KS AC AH 2C 2H 3D 3S"], "moves": ["4D 5C 6S 7D 8C", "4C 5D 6D 7C 8H", "4S 5S 6H 7H 8S", "TC JC QH KH AC", "pass", "pass", "8D 9D JD QD AD", "pass", "pass", "pass", "7S", "TS", "JH", "JS", "KC", "KS", "AS", "3H", "pass", "3S", "pass", "pass", "pass", "QS", "KD", "2S", "pass", "3D", "3C", "pass", "pass", "pass", "9C 9S", "TD TH", "pass", "2C 2H", "pass", "pass", "pass", "AH"], "leader": null}',1.80000012255399608612e+09);
INSERT INTO "deals" VALUES(9,1,'{"hands": ["4D 5C 5H 6S 7D 8C 9C 9S JH KD AS 2D 3C", "4C 4H 5D 6D 6C 7C 8H TD TH JS QC 2S 3H", "4S 5S 6H 7H 7S 8D 8S 9D 9H JD QD KC AD", "TC TS JC QH QS KH KS AC AH 2C 2H 3D 3S"], "moves": ["4D 5C 6S 7D 8C", "4C 5D 6D 7C 8H", "4S 5S 6H 7H 8S", "TC JC QH KH AC", "pass", "pass", "8D 9D JD QD AD", "pass", "pass", "pass", "7S", "TS", "JH", "JS", "KC", "KS", "AS", "3H", "pass", "3S", "pass", "pass", "pass", "QS", "KD", "2S", "pass", "3D", "3C", "pass", "pass", "pass", "9C 9S", "TD TH", "pass", "2C 2H", "pass", "pass", "pass", "AH"], "leader": null}',1.80000013305999565123e+09);
CREATE TABLE heard (
	digest TEXT NOT NULL, 
	at DOUBLE NOT NULL, 
	CONSTRAINT pk_heard PRIMARY KEY (digest)
);
INSERT INTO "heard" VALUES('1d9f06bb1373ddc27303e08f',1800000000.0);
INSERT INTO "heard" VALUES('32fb5aa14fc6e56494fa1a5b',1800000000.0);
INSERT INTO "heard" VALUES('421ed365547c47f4b9bfcb7d',1800000001.501);
INSERT INTO "heard" VALUES('068cc055bc40d903d1a6a713',1800000001.501);
INSERT INTO "heard" VALUES('7b8aeed92948ec78f7391ca4',1.80000000300199985503e+09);
INSERT INTO "heard" VALUES('5ef31a3471cbde5edefb145c',1800000005.001);
INSERT INTO "heard" VALUES('f53c662067b83d7505371700',1.80000003451399898527e+09);
INSERT INTO "heard" VALUES('e92e36c99473b899017548ef',1.80000003901699876787e+09);
INSERT INTO "heard" VALUES('ebb2ca347a911aaff499099b',1.80000003901699876787e+09);
INSERT INTO "heard" VALUES('8113c46cbf617a05ce14f543',1.80000007403299760819e+09);
INSERT INTO "heard" VALUES('47586284838178eb8f439195',1.80000007403299760819e+09);
INSERT INTO "heard" VALUES('dae53f91c697166995e2e8a2',1.80000007853599739079e+09);
INSERT INTO "heard" VALUES('2f58108b33cd24929c19d375',1.80000007853599739079e+09);
INSERT INTO "heard" VALUES('1c28364dd570ac47d6b77ba8',1.8000000800359973907e+09);
INSERT INTO "heard" VALUES('33f43727a4cbb100c090a4ee',1.8000000800359973907e+09);
INSERT INTO "heard" VALUES('4fa1439e73a363b3cfe55cae',1.80000008954099702841e+09);
INSERT INTO "heard" VALUES('f60dfea3ad8d6cce7c08643f',1.80000008954099702841e+09);
INSERT INTO "heard" VALUES('898f4e1a91346b487c7f0ad0',1.80000009104199695589e+09);
INSERT INTO "heard" VALUES('2c64a5857531949a5a8041c1',1.8000001035469965935e+09);
INSERT INTO "heard" VALUES('e06807a5ebb311e7d38af85c',1.80000010504799652106e+09);
INSERT INTO "heard" VALUES('999a4982bca65b78e9897cba',1.80000010504799652106e+09);
INSERT INTO "heard" VALUES('3354c40e29ac8c098ef6ec4a',1.80000010654899644853e+09);
INSERT INTO "heard" VALUES('cb7e6eb7b9ad4657d6735866',1.80000010804899644853e+09);
INSERT INTO "heard" VALUES('86cc6612b0d187cae6856a8f',1.80000010954999637609e+09);
INSERT INTO "heard" VALUES('de14bc2312b5a8121aea89ee',1.80000011105099630356e+09);
INSERT INTO "heard" VALUES('b6419c4949bce43f57619746',1.80000011255199623104e+09);
INSERT INTO "heard" VALUES('ad4a570e6730ae8dfb3057eb',1.80000011405199623112e+09);
INSERT INTO "heard" VALUES('cbd2c6927afc19f603c9a529',1.80000011555299615859e+09);
INSERT INTO "heard" VALUES('a2af3f91fcbb30ce50b4e804',1.80000014206499528877e+09);
CREATE TABLE heartbeat (
	id INTEGER NOT NULL, 
	at DOUBLE NOT NULL, 
	CONSTRAINT pk_heartbeat PRIMARY KEY (id)
);
INSERT INTO "heartbeat" VALUES(1,1.80000015756499528885e+09);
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
INSERT INTO "messages" VALUES(2,'panel',1,'discord',1,'1001','','1593540385756414046');
INSERT INTO "messages" VALUES(4,'panel',5,'discord',2,'1011','','1593540557806764153');
INSERT INTO "messages" VALUES(5,'board',2,'discord',4,'1021','','1593540576689520781');
INSERT INTO "messages" VALUES(5,'panel',7,'discord',4,'1015','','1593540576689520780');
INSERT INTO "messages" VALUES(5,'panel',8,'discord',5,'1017','','1593540591373779090');
INSERT INTO "messages" VALUES(5,'board',3,'discord',4,'1023','','1593540576689520783');
INSERT INTO "messages" VALUES(5,'panel',9,'discord',8,'1019','','1593540610260730006');
INSERT INTO "messages" VALUES(6,'board',4,'discord',3,'1029','','1593540622852030626');
INSERT INTO "messages" VALUES(6,'panel',10,'discord',10,'1025','','1593540669006151847');
INSERT INTO "messages" VALUES(6,'panel',11,'discord',4,'1027','','1593540622852030629');
INSERT INTO "messages" VALUES(7,'board',5,'discord',19,'1047','','1593540859918287149');
INSERT INTO "messages" VALUES(7,'board',6,'discord',15,'1049','','1593540836858003740');
INSERT INTO "messages" VALUES(7,'chat_result',5,'discord',1,'1047','','1593540832646922511');
INSERT INTO "messages" VALUES(7,'chat_result',6,'discord',1,'1049','','1593540832646922512');
INSERT INTO "messages" VALUES(7,'dm_result',13,'discord',1,'1033','','1593540832646922513');
INSERT INTO "messages" VALUES(7,'dm_result',14,'discord',1,'1035','','1593540832646922514');
INSERT INTO "messages" VALUES(7,'dm_result',15,'discord',1,'1037','','1593540832646922515');
INSERT INTO "messages" VALUES(7,'dm_result',16,'discord',1,'1039','','1593540832646922516');
INSERT INTO "messages" VALUES(7,'dm_result',17,'discord',1,'1041','','1593540832646922517');
INSERT INTO "messages" VALUES(7,'dm_result',18,'discord',1,'1043','','1593540832646922518');
INSERT INTO "messages" VALUES(7,'dm_result',19,'discord',1,'1045','','1593540832646922519');
INSERT INTO "messages" VALUES(10,'panel',19,'discord',1,'1045','','1593540836858003741');
INSERT INTO "messages" VALUES(10,'panel',18,'discord',2,'1043','','1593540853622636841');
INSERT INTO "messages" VALUES(10,'panel',16,'discord',3,'1039','','1593540853622636843');
INSERT INTO "messages" VALUES(10,'panel',13,'discord',1,'1033','','1593540836858003744');
INSERT INTO "messages" VALUES(11,'panel',14,'discord',1,'1035','','1593540836858003745');
INSERT INTO "messages" VALUES(11,'panel',17,'discord',3,'1041','','1593540853622636839');
INSERT INTO "messages" VALUES(11,'panel',15,'discord',2,'1037','','1593540853622636837');
CREATE TABLE missed_deals (
	chat_id INTEGER NOT NULL, 
	table_id INTEGER NOT NULL, 
	deal INTEGER NOT NULL, 
	CONSTRAINT pk_missed_deals PRIMARY KEY (chat_id, table_id, deal), 
	CONSTRAINT fk_missed_deals_chat_id FOREIGN KEY(chat_id, table_id) REFERENCES showings (chat_id, table_id) ON DELETE CASCADE
);
CREATE TABLE outages (
	began_at DOUBLE NOT NULL, 
	ended_at DOUBLE NOT NULL, 
	CONSTRAINT pk_outages PRIMARY KEY (began_at)
);
INSERT INTO "outages" VALUES(0.0,1800000000.0);
CREATE TABLE outdated (
	platform TEXT NOT NULL, 
	table_id INTEGER NOT NULL, 
	version INTEGER NOT NULL, 
	CONSTRAINT pk_outdated PRIMARY KEY (platform, table_id), 
	CONSTRAINT fk_outdated_table_id FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
CREATE TABLE "people" (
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
	practice_id INTEGER, 
	username TEXT DEFAULT ('') NOT NULL, 
	CONSTRAINT fk_people_practice_id FOREIGN KEY(practice_id) REFERENCES tables (id) ON DELETE SET NULL, 
	CONSTRAINT uq_people_platform UNIQUE (platform, user_id)
);
INSERT INTO "people" VALUES(1,'discord','1000','Ann','en-US','','1001',0,'{"sort_by_suit": false, "two_colours": false, "text_only": false, "play_only_move": false, "pass_when_unable": true, "mute_phrases": false}','{}',NULL,'user1000');
INSERT INTO "people" VALUES(2,'discord','1002','Bo','en-US','','1003',0,'{"sort_by_suit": false, "two_colours": false, "text_only": false, "play_only_move": false, "pass_when_unable": true, "mute_phrases": false}','{}',NULL,'user1002');
INSERT INTO "people" VALUES(3,'discord','1004','Cai','en-US','','1005',0,'{"sort_by_suit": false, "two_colours": false, "text_only": false, "play_only_move": false, "pass_when_unable": true, "mute_phrases": false}','{}',NULL,'user1004');
INSERT INTO "people" VALUES(4,'discord','1006','Dee','en-US','','1007',0,'{"sort_by_suit": false, "two_colours": false, "text_only": false, "play_only_move": false, "pass_when_unable": true, "mute_phrases": false}','{}',NULL,'user1006');
INSERT INTO "people" VALUES(5,'discord','1010','Eve','en-US','','1011',0,'{"sort_by_suit": false, "two_colours": false, "text_only": false, "play_only_move": false, "pass_when_unable": true, "mute_phrases": false}','{}',NULL,'user1010');
INSERT INTO "people" VALUES(6,'discord','1012','Fay','en-US','','1013',0,'{"sort_by_suit": false, "two_colours": false, "text_only": false, "play_only_move": false, "pass_when_unable": true, "mute_phrases": false}','{}',NULL,'user1012');
INSERT INTO "people" VALUES(7,'discord','1014','Gus','en-US','','1015',0,'{"sort_by_suit": false, "two_colours": false, "text_only": false, "play_only_move": false, "pass_when_unable": true, "mute_phrases": false}','{}',NULL,'user1014');
INSERT INTO "people" VALUES(8,'discord','1016','Hal','en-US','','1017',0,'{"sort_by_suit": false, "two_colours": false, "text_only": false, "play_only_move": false, "pass_when_unable": true, "mute_phrases": false}','{}',NULL,'user1016');
INSERT INTO "people" VALUES(9,'discord','1018','Ivy','en-US','','1019',0,'{"sort_by_suit": false, "two_colours": false, "text_only": false, "play_only_move": false, "pass_when_unable": true, "mute_phrases": false}','{}',NULL,'user1018');
INSERT INTO "people" VALUES(10,'discord','1024','Jo','en-US','','1025',0,'{"sort_by_suit": false, "two_colours": false, "text_only": false, "play_only_move": false, "pass_when_unable": true, "mute_phrases": false}','{}',NULL,'user1024');
INSERT INTO "people" VALUES(11,'discord','1026','Kit','en-US','','1027',0,'{"sort_by_suit": false, "two_colours": false, "text_only": false, "play_only_move": false, "pass_when_unable": true, "mute_phrases": false}','{}',NULL,'user1026');
INSERT INTO "people" VALUES(12,'discord','1030','Boss','en-US','','1031',0,'{"sort_by_suit": false, "two_colours": false, "text_only": false, "play_only_move": false, "pass_when_unable": true, "mute_phrases": false}','{}',NULL,'user1030');
INSERT INTO "people" VALUES(13,'discord','1032','Lee','en-US','','1033',1,'{"sort_by_suit": false, "two_colours": false, "text_only": false, "play_only_move": false, "pass_when_unable": true, "mute_phrases": false}','{}',NULL,'user1032');
INSERT INTO "people" VALUES(14,'discord','1034','Max','en-US','','1035',0,'{"sort_by_suit": false, "two_colours": false, "text_only": false, "play_only_move": false, "pass_when_unable": true, "mute_phrases": false}','{}',NULL,'user1034');
INSERT INTO "people" VALUES(15,'discord','1036','Ned','en-US','','1037',0,'{"sort_by_suit": false, "two_colours": false, "text_only": false, "play_only_move": false, "pass_when_unable": true, "mute_phrases": false}','{}',NULL,'user1036');
INSERT INTO "people" VALUES(16,'discord','1038','Ola','en-US','','1039',0,'{"sort_by_suit": false, "two_colours": false, "text_only": false, "play_only_move": false, "pass_when_unable": true, "mute_phrases": false}','{}',NULL,'user1038');
INSERT INTO "people" VALUES(17,'discord','1040','Pat','en-US','','1041',0,'{"sort_by_suit": false, "two_colours": false, "text_only": false, "play_only_move": false, "pass_when_unable": true, "mute_phrases": false}','{}',NULL,'user1040');
INSERT INTO "people" VALUES(18,'discord','1042','Quin','en-US','','1043',0,'{"sort_by_suit": false, "two_colours": false, "text_only": false, "play_only_move": false, "pass_when_unable": true, "mute_phrases": false}','{}',NULL,'user1042');
INSERT INTO "people" VALUES(19,'discord','1044','Roy','en-US','','1045',0,'{"sort_by_suit": false, "two_colours": false, "text_only": false, "play_only_move": false, "pass_when_unable": true, "mute_phrases": false}','{}',NULL,'user1044');
CREATE TABLE "ratings" (
	chat_id INTEGER NOT NULL, 
	person_id INTEGER NOT NULL, 
	mu DOUBLE NOT NULL, 
	sigma DOUBLE NOT NULL, 
	matches INTEGER NOT NULL, 
	preset TEXT DEFAULT 'tiantian' NOT NULL, 
	CONSTRAINT pk_ratings PRIMARY KEY (chat_id, person_id, preset), 
	CONSTRAINT fk_ratings_person_id FOREIGN KEY(person_id) REFERENCES people (id) ON DELETE CASCADE, 
	CONSTRAINT fk_ratings_chat_id FOREIGN KEY(chat_id) REFERENCES chats (id) ON DELETE CASCADE
);
INSERT INTO "ratings" VALUES(1,1,2.76353894931404973087e+01,7.50156777355507387028e+00,1,'tiantian');
INSERT INTO "ratings" VALUES(1,2,2.23646105068595026912e+01,7.50156777355507387028e+00,1,'tiantian');
INSERT INTO "ratings" VALUES(1,3,1.7093831520578504524e+01,7.50156777355507387028e+00,1,'tiantian');
INSERT INTO "ratings" VALUES(1,4,3.29061684794214954759e+01,7.50156777355507387028e+00,1,'tiantian');
INSERT INTO "ratings" VALUES(5,14,1.7093831520578504524e+01,7.50156777355507387028e+00,1,'tiantian');
INSERT INTO "ratings" VALUES(5,16,2.23646105068595026912e+01,7.50156777355507387028e+00,1,'tiantian');
INSERT INTO "ratings" VALUES(5,17,3.29061684794214954759e+01,7.50156777355507387028e+00,1,'tiantian');
INSERT INTO "ratings" VALUES(5,19,2.76353894931404973087e+01,7.50156777355507387028e+00,1,'tiantian');
INSERT INTO "ratings" VALUES(6,14,1.7093831520578504524e+01,7.50156777355507387028e+00,1,'tiantian');
INSERT INTO "ratings" VALUES(6,16,2.23646105068595026912e+01,7.50156777355507387028e+00,1,'tiantian');
INSERT INTO "ratings" VALUES(6,17,3.29061684794214954759e+01,7.50156777355507387028e+00,1,'tiantian');
INSERT INTO "ratings" VALUES(6,19,2.76353894931404973087e+01,7.50156777355507387028e+00,1,'tiantian');
CREATE TABLE reviews (
	table_id INTEGER NOT NULL, 
	deal INTEGER NOT NULL, 
	person_id INTEGER NOT NULL, 
	moved_for JSON NOT NULL, 
	queued_at DOUBLE, 
	claimed_at DOUBLE, 
	lessons JSON, 
	lost DOUBLE, 
	CONSTRAINT pk_reviews PRIMARY KEY (table_id, deal, person_id), 
	CONSTRAINT fk_reviews_person_id FOREIGN KEY(person_id) REFERENCES people (id) ON DELETE CASCADE, 
	CONSTRAINT fk_reviews_table_id FOREIGN KEY(table_id, deal) REFERENCES deals (table_id, number) ON DELETE CASCADE
);
INSERT INTO "reviews" VALUES(1,1,1,'[]',NULL,NULL,'[{"move": 0, "played": "4D AD AC AH AS", "better": "4D 5D 6H 7H 8C", "cost": 43.0, "severity": "blunder", "reason": "breaks_combination", "cards": "AD AC AH AS 3C", "opponent": null, "figures": []}, {"move": 8, "played": "3C", "better": "2D", "cost": 2.6, "severity": "slip", "reason": "spends_high_cards", "cards": "3C", "opponent": null, "figures": []}]',45.6);
INSERT INTO "reviews" VALUES(1,1,2,'[]',NULL,NULL,'[]',0.0);
INSERT INTO "reviews" VALUES(1,1,3,'[]',NULL,NULL,'[]',0.0);
INSERT INTO "reviews" VALUES(1,1,4,'[]',NULL,NULL,'[]',0.0);
INSERT INTO "reviews" VALUES(3,1,6,'[]',1.80000006903199768065e+09,NULL,NULL,NULL);
INSERT INTO "reviews" VALUES(8,1,16,'[]',1.80000012255399608612e+09,NULL,NULL,NULL);
INSERT INTO "reviews" VALUES(8,1,14,'[]',1.80000012255399608612e+09,NULL,NULL,NULL);
INSERT INTO "reviews" VALUES(8,1,19,'[]',1.80000012255399608612e+09,NULL,NULL,NULL);
INSERT INTO "reviews" VALUES(8,1,17,'[]',1.80000012255399608612e+09,NULL,NULL,NULL);
INSERT INTO "reviews" VALUES(9,1,13,'[]',1.80000013305999565123e+09,NULL,NULL,NULL);
INSERT INTO "reviews" VALUES(9,1,15,'[]',1.80000013305999565123e+09,NULL,NULL,NULL);
INSERT INTO "reviews" VALUES(9,1,18,'[]',1.80000013305999565123e+09,NULL,NULL,NULL);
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
INSERT INTO "scores" VALUES(1,1,0,1,1,3,-3);
INSERT INTO "scores" VALUES(1,1,1,2,1,4,-4);
INSERT INTO "scores" VALUES(1,1,2,3,1,16,-16);
INSERT INTO "scores" VALUES(1,1,3,4,1,0,23);
INSERT INTO "scores" VALUES(3,1,0,6,1,0,8);
INSERT INTO "scores" VALUES(3,1,1,NULL,0,2,-2);
INSERT INTO "scores" VALUES(3,1,2,NULL,0,5,-5);
INSERT INTO "scores" VALUES(3,1,3,NULL,0,1,-1);
INSERT INTO "scores" VALUES(8,1,0,16,1,2,-2);
INSERT INTO "scores" VALUES(8,1,1,14,1,3,-3);
INSERT INTO "scores" VALUES(8,1,2,19,1,1,-1);
INSERT INTO "scores" VALUES(8,1,3,17,1,0,6);
INSERT INTO "scores" VALUES(9,1,0,13,1,2,-2);
INSERT INTO "scores" VALUES(9,1,1,15,1,3,-3);
INSERT INTO "scores" VALUES(9,1,2,18,1,1,-1);
INSERT INTO "scores" VALUES(9,1,3,NULL,0,0,6);
CREATE TABLE seats (
	person_id INTEGER NOT NULL, 
	table_id INTEGER NOT NULL, 
	CONSTRAINT pk_seats PRIMARY KEY (person_id, table_id), 
	CONSTRAINT fk_seats_person_id FOREIGN KEY(person_id) REFERENCES people (id) ON DELETE CASCADE, 
	CONSTRAINT fk_seats_table_id FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
INSERT INTO "seats" VALUES(1,2);
INSERT INTO "seats" VALUES(5,4);
INSERT INTO "seats" VALUES(7,5);
INSERT INTO "seats" VALUES(8,5);
INSERT INTO "seats" VALUES(9,5);
INSERT INTO "seats" VALUES(10,6);
INSERT INTO "seats" VALUES(11,6);
INSERT INTO "seats" VALUES(12,7);
INSERT INTO "seats" VALUES(13,7);
INSERT INTO "seats" VALUES(14,7);
INSERT INTO "seats" VALUES(15,7);
INSERT INTO "seats" VALUES(16,7);
INSERT INTO "seats" VALUES(17,7);
INSERT INTO "seats" VALUES(18,7);
INSERT INTO "seats" VALUES(19,7);
INSERT INTO "seats" VALUES(13,10);
INSERT INTO "seats" VALUES(16,10);
INSERT INTO "seats" VALUES(18,10);
INSERT INTO "seats" VALUES(19,10);
INSERT INTO "seats" VALUES(14,11);
INSERT INTO "seats" VALUES(15,11);
INSERT INTO "seats" VALUES(17,11);
CREATE TABLE server_ratings (
	platform TEXT NOT NULL, 
	server_id TEXT NOT NULL, 
	preset TEXT NOT NULL, 
	person_id INTEGER NOT NULL, 
	mu DOUBLE NOT NULL, 
	sigma DOUBLE NOT NULL, 
	matches INTEGER NOT NULL, 
	CONSTRAINT pk_server_ratings PRIMARY KEY (platform, server_id, preset, person_id), 
	CONSTRAINT fk_server_ratings_person_id FOREIGN KEY(person_id) REFERENCES people (id) ON DELETE CASCADE
);
INSERT INTO "server_ratings" VALUES('discord','1008','tiantian',1,2.76353894931404973087e+01,7.50156777355507387028e+00,1);
INSERT INTO "server_ratings" VALUES('discord','1008','tiantian',2,2.23646105068595026912e+01,7.50156777355507387028e+00,1);
INSERT INTO "server_ratings" VALUES('discord','1008','tiantian',3,1.7093831520578504524e+01,7.50156777355507387028e+00,1);
INSERT INTO "server_ratings" VALUES('discord','1008','tiantian',4,3.29061684794214954759e+01,7.50156777355507387028e+00,1);
INSERT INTO "server_ratings" VALUES('discord','1046','tiantian',14,1.7093831520578504524e+01,7.50156777355507387028e+00,1);
INSERT INTO "server_ratings" VALUES('discord','1046','tiantian',16,2.23646105068595026912e+01,7.50156777355507387028e+00,1);
INSERT INTO "server_ratings" VALUES('discord','1046','tiantian',17,3.29061684794214954759e+01,7.50156777355507387028e+00,1);
INSERT INTO "server_ratings" VALUES('discord','1046','tiantian',19,2.76353894931404973087e+01,7.50156777355507387028e+00,1);
INSERT INTO "server_ratings" VALUES('discord','1048','tiantian',14,1.7093831520578504524e+01,7.50156777355507387028e+00,1);
INSERT INTO "server_ratings" VALUES('discord','1048','tiantian',16,2.23646105068595026912e+01,7.50156777355507387028e+00,1);
INSERT INTO "server_ratings" VALUES('discord','1048','tiantian',17,3.29061684794214954759e+01,7.50156777355507387028e+00,1);
INSERT INTO "server_ratings" VALUES('discord','1048','tiantian',19,2.76353894931404973087e+01,7.50156777355507387028e+00,1);
CREATE TABLE showings (
	chat_id INTEGER NOT NULL, 
	table_id INTEGER NOT NULL, 
	CONSTRAINT pk_showings PRIMARY KEY (chat_id, table_id), 
	CONSTRAINT fk_showings_chat_id FOREIGN KEY(chat_id) REFERENCES chats (id) ON DELETE CASCADE, 
	CONSTRAINT fk_showings_table_id FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
INSERT INTO "showings" VALUES(1,1);
INSERT INTO "showings" VALUES(2,5);
INSERT INTO "showings" VALUES(3,5);
INSERT INTO "showings" VALUES(4,6);
INSERT INTO "showings" VALUES(5,8);
INSERT INTO "showings" VALUES(6,8);
INSERT INTO "showings" VALUES(5,9);
INSERT INTO "showings" VALUES(6,9);
INSERT INTO "showings" VALUES(5,10);
INSERT INTO "showings" VALUES(6,10);
INSERT INTO "showings" VALUES(5,11);
INSERT INTO "showings" VALUES(6,11);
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
	ended_at DOUBLE, idle BOOLEAN DEFAULT 0 NOT NULL, preset TEXT DEFAULT 'tiantian' NOT NULL, is_tournament BOOLEAN DEFAULT 0 NOT NULL, purpose TEXT DEFAULT 'play' NOT NULL, tournament_id INTEGER, 
	CONSTRAINT fk_tables_rematch_of FOREIGN KEY(rematch_of) REFERENCES tables (id) ON DELETE SET NULL, 
	CONSTRAINT uq_tables_code UNIQUE (code), 
	CONSTRAINT uq_tables_rematch_of UNIQUE (rematch_of)
);
INSERT INTO "tables" VALUES(1,23,'{"format":3,"practice":false,"code":"YARWM3K7","options":{"players":4,"first_lead":"every_deal","scoring":"regular","cap":50,"cap_on":"penalty","deals":1,"must_beat":true,"last_card_rule":true,"clock":null,"level":"normal","hints":false},"since":1800000031.013999,"seats":[{"person":1,"control":"player","chat_id":1,"sat_at":1800000000.0,"turn_ended_at":1800000025.0109992,"occasion":23,"acted_at":1800000025.0109992,"touched":23},{"person":2,"control":"player","chat_id":1,"sat_at":1800000000.0,"turn_ended_at":1800000026.5119991,"occasion":23,"acted_at":1800000026.5119991,"touched":23},{"person":3,"control":"player","chat_id":1,"sat_at":1800000001.501,"turn_ended_at":1800000028.0119991,"occasion":23,"acted_at":1800000028.0119991,"touched":23},{"person":4,"control":"player","chat_id":1,"sat_at":1800000001.501,"turn_ended_at":1800000031.013999,"occasion":23,"acted_at":1800000031.013999,"touched":23}],"boards":[{"chat":1,"occasion":23}],"deal":{"hands":["4D 5D 6H 7H 8C KC AD AC AH AS 2D 2S 3C","6D 6S 7S 8D 8S 9D 9C 9H 9S TC JD JH 2H","5C 5S 7D TD TH TS JC JS QH KD KH 2C 3H","4C 4H 4S 5H 6C 7C 8H QD QC QS KS 3D 3S"],"moves":["4D AD AC AH AS","pass","pass","pass","5D","7S","QH","KS","3C","pass","3H","3S","pass","pass","pass","4C 4H QD QC QS","pass","9D 9C 9H 9S TC","pass","pass","pass","6D 6S","JC JS","pass","2D 2S","pass","pass","pass","6H","JD","2C","3D","pass","pass","pass","4S 5H 6C 7C 8H"],"leader":null},"deals_over":1,"opened_at":1800000000.0,"host_id":1,"host_acted_at":1800000000.0,"rated":true,"deal_began_at":1800000003.0019999,"wait_seed":"fb191dc6c68e4e05","turn_began_at":1800000029.512999,"counted_from":1800000029.512999,"prompted_at":1800000029.512999,"ending":"finished"}',NULL,NULL,0,1,NULL,NULL,'finished',1.80000003101399898529e+09,0,'tiantian',0,'play',NULL);
INSERT INTO "tables" VALUES(2,5,'{"format":3,"practice":true,"code":"","options":{"players":4,"first_lead":"every_deal","scoring":"regular","cap":null,"cap_on":"penalty","deals":1,"must_beat":true,"last_card_rule":true,"clock":null,"level":"normal","hints":true},"since":1800000039.0169988,"seats":[{"person":1,"control":"player","sat_at":1800000034.513999,"turn_ended_at":1800000034.513999,"occasion":1,"acted_at":1800000034.513999,"touched":5},{"person":null,"control":"computer","occasion":1,"touched":1},{"person":null,"control":"computer","occasion":1,"touched":1},{"person":null,"control":"computer","occasion":1,"touched":1}],"boards":[],"deal":{"hands":["4D 5D 6H 7H 8C KC AD AC AH AS 2D 2S 3C","6D 6S 7S 8D 8S 9D 9C 9H 9S TC JD JH 2H","5C 5S 7D TD TH TS JC JS QH KD KH 2C 3H","4C 4H 4S 5H 6C 7C 8H QD QC QS KS 3D 3S"],"moves":["4D 5D 6H 7H 8C","7S 8D 9D TC JD","5C 5S TD TH TS","4C 4H QD QC QS"],"leader":null},"deals_over":0,"opened_at":1800000034.513999,"host_id":1,"deal_began_at":1800000034.513999,"turn_began_at":1800000039.0169988,"counted_from":1800000039.0169988,"purpose":"retry","retry":[1,1,0,-3]}',1.80233283901699876785e+09,NULL,1,0,NULL,NULL,NULL,NULL,1,'tiantian',0,'retry',NULL);
INSERT INTO "tables" VALUES(3,28,'{"format":3,"practice":true,"code":"","options":{"players":4,"first_lead":"every_deal","scoring":"regular","cap":null,"cap_on":"penalty","deals":1,"must_beat":true,"last_card_rule":true,"clock":null,"level":"normal","hints":false},"since":1800000069.0319977,"seats":[{"person":6,"control":"player","sat_at":1800000039.0169988,"turn_ended_at":1800000069.0319977,"occasion":28,"acted_at":1800000069.0319977,"touched":28},{"person":null,"control":"computer","occasion":28,"touched":28},{"person":null,"control":"computer","occasion":28,"touched":28},{"person":null,"control":"computer","occasion":28,"touched":28}],"boards":[],"deal":{"hands":["4H 6H 8C 8H 9D JH QH QS KC AH 2D 3D 3S","5D 5C 5S 6C 7D 7C 8S 9S JC KD KS 2C 3C","4C 5H 6D 6S 7S TD TH JD JS QD AC 2H 3H","4D 4S 7H 8D 9C 9H TC TS QC KH AD AS 2S"],"moves":["4D 4S","8C 8H","KD KS","pass","AD AS","3D 3S","pass","pass","pass","4H 6H JH QH AH","5D 5C 5S 7D 7C","pass","pass","pass","6C","6S","8D","9D","9S","QD","QC","QS","2C","2H","2S","pass","3C","3H","pass","pass","pass","JD JS","pass","pass","pass","TD TH","TC TS","pass","pass","pass","9C 9H","pass","pass","pass","7H","2D","pass","pass","pass","KC"],"leader":null},"deals_over":1,"opened_at":1800000039.0169988,"host_id":6,"deal_began_at":1800000039.0169988,"turn_began_at":1800000069.0319977,"counted_from":1800000069.0319977,"ending":"finished","purpose":"daily"}',NULL,NULL,1,0,NULL,NULL,'finished',1.80000006903199768065e+09,0,'tiantian',0,'daily',NULL);
INSERT INTO "tables" VALUES(4,5,'{"format":3,"practice":true,"code":"","options":{"players":4,"first_lead":"every_deal","scoring":"regular","cap":null,"cap_on":"penalty","deals":1,"must_beat":true,"last_card_rule":true,"clock":null,"level":"normal","hints":false},"since":1800000078.5359974,"seats":[{"person":5,"control":"player","sat_at":1800000074.0329976,"turn_ended_at":1800000075.5339975,"occasion":2,"acted_at":1800000075.5339975,"touched":5},{"person":null,"control":"computer","occasion":1,"touched":1},{"person":null,"control":"computer","occasion":1,"touched":1},{"person":null,"control":"computer","occasion":1,"touched":1}],"boards":[],"deal":{"hands":["4H 6H 8C 8H 9D JH QH QS KC AH 2D 3D 3S","5D 5C 5S 6C 7D 7C 8S 9S JC KD KS 2C 3C","4C 5H 6D 6S 7S TD TH JD JS QD AC 2H 3H","4D 4S 7H 8D 9C 9H TC TS QC KH AD AS 2S"],"moves":["4D 4S","8C 8H","KD KS","pass","AD AS"],"leader":null},"deals_over":0,"opened_at":1800000074.0329976,"host_id":5,"deal_began_at":1800000074.0329976,"turn_began_at":1800000078.5359974,"counted_from":1800000078.5359974,"purpose":"daily"}',1.80233287853599739077e+09,NULL,1,0,NULL,NULL,NULL,NULL,1,'tiantian',0,'daily',NULL);
INSERT INTO "tables" VALUES(5,9,'{"format":3,"practice":false,"code":"5GVYY85K","options":{"players":4,"first_lead":"every_deal","scoring":"regular","cap":50,"cap_on":"penalty","deals":1,"must_beat":true,"last_card_rule":true,"clock":86400,"level":"normal","hints":false},"since":1800000088.039997,"seats":[{"person":7,"control":"player","chat_id":2,"sat_at":1800000078.5359974,"turn_ended_at":1800000083.5369973,"occasion":4,"alert_version":4,"acted_at":1800000083.5369973,"touched":5},{"person":8,"control":"player","chat_id":2,"sat_at":1800000078.5359974,"turn_ended_at":1800000085.0379972,"occasion":5,"alert_version":4,"acted_at":1800000085.0379972,"touched":6},{"person":9,"control":"player","chat_id":3,"sat_at":1800000080.0359974,"turn_ended_at":1800000086.5389972,"occasion":8,"alert_version":4,"acted_at":1800000086.5389972,"touched":8},{"person":null,"control":"computer","spare":true,"occasion":4,"touched":4}],"boards":[{"chat":2,"occasion":4},{"chat":3,"occasion":4}],"deal":{"hands":["4D 5C 5H 6S 7D 8C 9C 9S JH KD AS 2D 3C","4C 4H 5D 6D 6C 7C 8H TD TH JS QC 2S 3H","4S 5S 6H 7H 7S 8D 8S 9D 9H JD QD KC AD","TC TS JC QH QS KH KS AC AH 2C 2H 3D 3S"],"moves":["4D 5C 6S 7D 8C","4C 5D 6D 7C 8H","4S 5S 6H 7H 8S","TC JC QH KH AC","pass","pass"],"leader":null},"deals_over":0,"opened_at":1800000078.5359974,"host_id":7,"host_acted_at":1800000078.5359974,"deal_began_at":1800000080.0359974,"wait_seed":"a001e646dbc6e0c5","turn_began_at":1800000088.039997,"deadline":1800086488.039997,"counted_from":1800000088.039997,"prompted_at":1800000088.039997}',1.80006488803999710078e+09,'5GVYY85K',0,0,NULL,NULL,NULL,NULL,0,'tiantian',0,'play',NULL);
INSERT INTO "tables" VALUES(6,11,'{"format":3,"practice":false,"code":"WRHB5N8A","options":{"players":4,"first_lead":"every_deal","scoring":"regular","cap":50,"cap_on":"penalty","deals":1,"must_beat":true,"last_card_rule":true,"clock":null,"level":"normal","hints":false},"since":1800000102.0459967,"seats":[{"person":10,"control":"player","chat_id":4,"sat_at":1800000089.540997,"turn_ended_at":1800000091.041997,"occasion":10,"acted_at":1800000103.5469966,"touched":11},{"person":11,"control":"player","chat_id":4,"sat_at":1800000089.540997,"turn_ended_at":1800000094.541997,"occasion":4,"acted_at":1800000094.541997,"touched":5},{"person":null,"control":"computer","spare":true,"occasion":3,"touched":3},{"person":null,"control":"computer","spare":true,"occasion":3,"touched":3}],"boards":[{"chat":4,"occasion":3}],"deal":{"hands":["4D 5C 5H 6S 7D 8C 9C 9S JH KD AS 2D 3C","4C 4H 5D 6D 6C 7C 8H TD TH JS QC 2S 3H","4S 5S 6H 7H 7S 8D 8S 9D 9H JD QD KC AD","TC TS JC QH QS KH KS AC AH 2C 2H 3D 3S"],"moves":["4D 5C 6S 7D 8C","4C 5D 6D 7C 8H","4S 5S 6H 7H 8S","TC JC QH KH AC","pass","pass","8D 9D JD QD AD","pass","pass","pass","7S","TS"],"leader":null},"deals_over":0,"opened_at":1800000089.540997,"host_id":10,"host_acted_at":1800000089.540997,"deal_began_at":1800000091.041997,"wait_seed":"815df3cd7c39e713","turn_began_at":1800000102.0459967,"counted_from":1800000102.0459967,"prompted_at":1800000102.0459967,"pause":"break","pause_changed_at":1800000103.5469966,"pause_changed_by":10}',1.80051850354699659352e+09,'WRHB5N8A',0,0,NULL,NULL,NULL,NULL,1,'tiantian',0,'play',NULL);
INSERT INTO "tables" VALUES(7,19,'{"format":1,"options":{"players":4,"first_lead":"every_deal","scoring":"regular","cap":null,"cap_on":"penalty","deals":1,"must_beat":true,"last_card_rule":true,"clock":120,"level":"normal","hints":false},"planned_rounds":3,"code":"BA76WTNG","organiser":12,"opened_at":1800000105.0479965,"since":1800000142.0649953,"boards":[{"chat":5,"occasion":19},{"chat":6,"occasion":15}],"entrants":[{"person":13,"chat_id":5},{"person":14,"chat_id":5},{"person":15,"chat_id":5},{"person":16,"chat_id":5},{"person":17,"chat_id":5},{"person":18,"chat_id":5},{"person":19,"chat_id":6}],"rounds":[{"tables":[{"table_id":8,"entrants":[3,1,6,4],"deals_over":1,"nets":[-2,-3,-1,6],"ended":true},{"table_id":9,"entrants":[0,2,5],"deals_over":1,"nets":[-2,-3,-1,6],"ended":true}],"closed":true},{"tables":[{"table_id":10,"entrants":[6,5,3,0],"nets":[0,0,0,0],"call":[0,[1,3],false]},{"table_id":11,"entrants":[1,2,4],"nets":[0,0,0,0]}]}],"posts":[["round",1]],"counted_from":1800000142.0649953,"kept_at":1800000114.0519962}',1.80000134206499528884e+09,'BA76WTNG',0,0,NULL,NULL,NULL,NULL,0,'tiantian',1,'play',NULL);
INSERT INTO "tables" VALUES(8,24,'{"format":3,"practice":false,"code":"9HJD77S9","options":{"players":4,"first_lead":"every_deal","scoring":"regular","cap":null,"cap_on":"penalty","deals":1,"must_beat":true,"last_card_rule":true,"clock":120,"level":"normal","hints":false},"since":1800000122.553996,"seats":[{"person":16,"control":"player","chat_id":5,"sat_at":1800000115.5529962,"turn_ended_at":1800000122.553996,"occasion":24,"acted_at":1800000122.553996,"touched":24},{"person":14,"control":"player","chat_id":5,"sat_at":1800000115.5529962,"turn_ended_at":1800000122.553996,"occasion":24,"acted_at":1800000122.553996,"touched":24},{"person":19,"control":"player","chat_id":6,"sat_at":1800000115.5529962,"turn_ended_at":1800000122.553996,"occasion":24,"acted_at":1800000122.553996,"touched":24},{"person":17,"control":"player","chat_id":5,"sat_at":1800000115.5529962,"turn_ended_at":1800000122.553996,"occasion":24,"acted_at":1800000122.553996,"touched":24}],"boards":[],"deal":{"hands":["4D 5C 5H 6S 7D 8C 9C 9S JH KD AS 2D 3C","4C 4H 5D 6D 6C 7C 8H TD TH JS QC 2S 3H","4S 5S 6H 7H 7S 8D 8S 9D 9H JD QD KC AD","TC TS JC QH QS KH KS AC AH 2C 2H 3D 3S"],"moves":["4D 5C 6S 7D 8C","4C 5D 6D 7C 8H","4S 5S 6H 7H 8S","TC JC QH KH AC","pass","pass","8D 9D JD QD AD","pass","pass","pass","7S","TS","JH","JS","KC","KS","AS","3H","pass","3S","pass","pass","pass","QS","KD","2S","pass","3D","3C","pass","pass","pass","9C 9S","TD TH","pass","2C 2H","pass","pass","pass","AH"],"leader":null},"deals_over":1,"opened_at":1800000115.5529962,"rated":true,"deal_began_at":1800000115.5529962,"wait_seed":"49ff33c85ddab9c3","turn_began_at":1800000122.553996,"counted_from":1800000122.553996,"prompted_at":1800000122.553996,"ending":"finished","round":[7,1,false,false,1]}',NULL,NULL,0,1,NULL,NULL,'finished',1.80000012255399608612e+09,0,'tiantian',0,'play',7);
INSERT INTO "tables" VALUES(9,24,'{"format":3,"practice":false,"code":"5R9TZ2Y9","options":{"players":4,"first_lead":"every_deal","scoring":"regular","cap":null,"cap_on":"penalty","deals":1,"must_beat":true,"last_card_rule":true,"clock":120,"level":"normal","hints":false},"since":1800000133.0599957,"seats":[{"person":13,"control":"player","chat_id":5,"sat_at":1800000115.5529962,"turn_ended_at":1800000130.0579958,"occasion":24,"acted_at":1800000130.0579958,"touched":24},{"person":15,"control":"player","chat_id":5,"sat_at":1800000115.5529962,"turn_ended_at":1800000130.0579958,"occasion":24,"acted_at":1800000130.0579958,"touched":24},{"person":18,"control":"player","chat_id":5,"sat_at":1800000115.5529962,"turn_ended_at":1800000122.553996,"occasion":24,"acted_at":1800000122.553996,"touched":24},{"person":null,"control":"computer","spare":true,"occasion":24,"touched":24}],"boards":[],"deal":{"hands":["4D 5C 5H 6S 7D 8C 9C 9S JH KD AS 2D 3C","4C 4H 5D 6D 6C 7C 8H TD TH JS QC 2S 3H","4S 5S 6H 7H 7S 8D 8S 9D 9H JD QD KC AD","TC TS JC QH QS KH KS AC AH 2C 2H 3D 3S"],"moves":["4D 5C 6S 7D 8C","4C 5D 6D 7C 8H","4S 5S 6H 7H 8S","TC JC QH KH AC","pass","pass","8D 9D JD QD AD","pass","pass","pass","7S","TS","JH","JS","KC","KS","AS","3H","pass","3S","pass","pass","pass","QS","KD","2S","pass","3D","3C","pass","pass","pass","9C 9S","TD TH","pass","2C 2H","pass","pass","pass","AH"],"leader":null},"deals_over":1,"opened_at":1800000115.5529962,"deal_began_at":1800000115.5529962,"wait_seed":"ececa5bfee9af4b8","turn_began_at":1800000131.5589957,"counted_from":1800000131.5589957,"ending":"finished","round":[7,1,false,false,2]}',NULL,NULL,0,0,NULL,NULL,'finished',1.80000013305999565123e+09,0,'tiantian',0,'play',7);
INSERT INTO "tables" VALUES(10,7,'{"format":3,"practice":false,"code":"TEZ8NH47","options":{"players":4,"first_lead":"every_deal","scoring":"regular","cap":null,"cap_on":"penalty","deals":1,"must_beat":true,"last_card_rule":true,"clock":120,"level":"normal","hints":false},"since":1800000147.5629954,"seats":[{"person":19,"control":"player","chat_id":6,"sat_at":1800000142.0649953,"turn_ended_at":1800000146.0619955,"occasion":1,"acted_at":1800000146.0619955,"touched":2},{"person":18,"control":"player","chat_id":5,"sat_at":1800000142.0649953,"turn_ended_at":1800000146.0619955,"occasion":2,"acted_at":1800000146.0619955,"touched":3},{"person":16,"control":"player","chat_id":5,"sat_at":1800000142.0649953,"turn_ended_at":1800000147.5629954,"occasion":3,"acted_at":1800000147.5629954,"touched":5},{"person":13,"control":"player","chat_id":5,"sat_at":1800000142.0649953,"occasion":6,"touched":6}],"boards":[],"deal":{"hands":["4D 5C 5H 6S 7D 8C 9C 9S JH KD AS 2D 3C","4C 4H 5D 6D 6C 7C 8H TD TH JS QC 2S 3H","4S 5S 6H 7H 7S 8D 8S 9D 9H JD QD KC AD","TC TS JC QH QS KH KS AC AH 2C 2H 3D 3S"],"moves":["4D 5C 6S 7D 8C","4C 5D 6D 7C 8H","4S 5S 6H 7H 8S"],"leader":null},"deals_over":0,"opened_at":1800000142.0649953,"rated":true,"deal_began_at":1800000142.0649953,"wait_seed":"5106160a7c551deb","turn_began_at":1800000147.5629954,"deadline":1800000267.5629954,"counted_from":1800000147.5629954,"prompted_at":1800000147.5629954,"round":[7,2,false,false,1]}',1.80000024756299543387e+09,NULL,0,0,NULL,NULL,NULL,NULL,0,'tiantian',0,'play',7);
INSERT INTO "tables" VALUES(11,4,'{"format":3,"practice":false,"code":"RFS93EEG","options":{"players":4,"first_lead":"every_deal","scoring":"regular","cap":null,"cap_on":"penalty","deals":1,"must_beat":true,"last_card_rule":true,"clock":120,"level":"normal","hints":false},"since":1800000146.0619955,"seats":[{"person":14,"control":"player","chat_id":5,"sat_at":1800000142.0649953,"turn_ended_at":1800000146.0619955,"occasion":1,"acted_at":1800000146.0619955,"touched":2},{"person":15,"control":"player","chat_id":5,"sat_at":1800000142.0649953,"turn_ended_at":1800000146.0619955,"occasion":2,"acted_at":1800000146.0619955,"touched":3},{"person":17,"control":"player","chat_id":5,"sat_at":1800000142.0649953,"occasion":3,"touched":3},{"person":null,"control":"computer","spare":true,"occasion":1,"touched":1}],"boards":[],"deal":{"hands":["4D 5C 5H 6S 7D 8C 9C 9S JH KD AS 2D 3C","4C 4H 5D 6D 6C 7C 8H TD TH JS QC 2S 3H","4S 5S 6H 7H 7S 8D 8S 9D 9H JD QD KC AD","TC TS JC QH QS KH KS AC AH 2C 2H 3D 3S"],"moves":["4D 5C 6S 7D 8C","4C 5D 6D 7C 8H"],"leader":null},"deals_over":0,"opened_at":1800000142.0649953,"deal_began_at":1800000142.0649953,"wait_seed":"156d51cd2bb416c6","turn_began_at":1800000146.0619955,"deadline":1800000266.0619955,"counted_from":1800000146.0619955,"prompted_at":1800000146.0619955,"round":[7,2,false,false,2]}',1.80000024606199550631e+09,NULL,0,0,NULL,NULL,NULL,NULL,0,'tiantian',0,'play',7);
CREATE INDEX ix_heard_at ON heard (at);
CREATE INDEX ix_tables_due_at ON tables (due_at);
CREATE INDEX ix_tables_sitting_id ON tables (sitting_id);
CREATE INDEX ix_chats_table_id ON chats (table_id);
CREATE INDEX ix_scores_person_id ON scores (person_id);
CREATE INDEX ix_showings_table_id ON showings (table_id);
CREATE INDEX ix_attendance_table_id ON attendance (table_id);
CREATE INDEX ix_tables_idle ON tables (idle, due_at);
CREATE INDEX ix_chats_former_channel_id ON chats (former_channel_id);
CREATE INDEX ix_ratings_person_id ON ratings (person_id);
CREATE INDEX ix_chats_server_id ON chats (platform, server_id);
CREATE INDEX ix_server_ratings_person_id ON server_ratings (person_id);
CREATE INDEX ix_tables_tournament_id ON tables (tournament_id);
CREATE INDEX ix_seats_table_id ON seats (table_id);
CREATE INDEX ix_people_practice_id ON people (practice_id);
CREATE INDEX ix_reviews_person_id ON reviews (person_id);
CREATE INDEX ix_reviews_queued_at ON reviews (queued_at);
CREATE INDEX ix_dailies_day ON dailies (day);
CREATE INDEX ix_dailies_chat_id ON dailies (chat_id, day);
CREATE INDEX ix_daily_tries_person_id ON daily_tries (person_id);
CREATE INDEX ix_daily_tries_table_id ON daily_tries (table_id);
CREATE INDEX ix_daily_askers_chat_id ON daily_askers (chat_id);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('people',19);
INSERT INTO "sqlite_sequence" VALUES('chats',6);
INSERT INTO "sqlite_sequence" VALUES('tables',11);
COMMIT;
