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
INSERT INTO "attendance" VALUES(17,8,5);
INSERT INTO "attendance" VALUES(18,8,5);
INSERT INTO "attendance" VALUES(19,8,6);
INSERT INTO "attendance" VALUES(13,9,5);
INSERT INTO "attendance" VALUES(15,9,5);
INSERT INTO "attendance" VALUES(16,9,5);
INSERT INTO "attendance" VALUES(14,10,5);
INSERT INTO "attendance" VALUES(15,10,5);
INSERT INTO "attendance" VALUES(16,10,5);
INSERT INTO "attendance" VALUES(19,10,6);
INSERT INTO "attendance" VALUES(13,11,5);
INSERT INTO "attendance" VALUES(17,11,5);
INSERT INTO "attendance" VALUES(18,11,5);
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
INSERT INTO "chats" VALUES(1,'telegram','-1004','','club','en',0,'{"preset": "tiantian", "players": 4, "first_lead": "every_deal", "scoring": "regular", "cap": 50, "cap_on": "penalty", "deals": 1, "must_beat": true, "last_card_rule": true, "ranks": "3_high", "suits": "DCHS", "straights": "2_to_ace", "flushes": "by_suit", "straight_flushes": "by_suit", "triples": true, "bombs": false, "pass_locks": false, "multipliers": "8_10_13", "twos": "none", "clock": null, "level": "normal", "hints": false, "counter": false}',NULL,'','',NULL,NULL);
INSERT INTO "chats" VALUES(2,'telegram','-1010','','slow','en',0,'{"preset": "tiantian", "players": 4, "first_lead": "every_deal", "scoring": "regular", "cap": 50, "cap_on": "penalty", "deals": 1, "must_beat": true, "last_card_rule": true, "ranks": "3_high", "suits": "DCHS", "straights": "2_to_ace", "flushes": "by_suit", "straight_flushes": "by_suit", "triples": true, "bombs": false, "pass_locks": false, "multipliers": "8_10_13", "twos": "none", "clock": 86400, "level": "normal", "hints": false, "counter": false}',5,'','',NULL,NULL);
INSERT INTO "chats" VALUES(3,'telegram','-1011','','visitors','en',0,'{}',5,'','',NULL,NULL);
INSERT INTO "chats" VALUES(4,'telegram','-1014','','paused','en',0,'{"preset": "tiantian", "players": 4, "first_lead": "every_deal", "scoring": "regular", "cap": 50, "cap_on": "penalty", "deals": 1, "must_beat": true, "last_card_rule": true, "ranks": "3_high", "suits": "DCHS", "straights": "2_to_ace", "flushes": "by_suit", "straight_flushes": "by_suit", "triples": true, "bombs": false, "pass_locks": false, "multipliers": "8_10_13", "twos": "none", "clock": null, "level": "normal", "hints": false, "counter": false}',6,'','',NULL,NULL);
INSERT INTO "chats" VALUES(5,'telegram','-1023','','night','en',0,'{}',7,'','',NULL,NULL);
INSERT INTO "chats" VALUES(6,'telegram','-1024','','away','en',0,'{}',7,'','',NULL,NULL);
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
INSERT INTO "dailies" VALUES(1,'chat 1',1,20833,'tiantian','ae28c40148341ed9d31690329536005a03eed2f6f658873d2c6daa47e7d432c4',37);
CREATE TABLE daily_askers (
	person_id INTEGER NOT NULL, 
	chat_id INTEGER NOT NULL, 
	asked_at DOUBLE NOT NULL, 
	after_table INTEGER NOT NULL, 
	CONSTRAINT pk_daily_askers PRIMARY KEY (person_id, chat_id), 
	CONSTRAINT fk_daily_askers_person_id FOREIGN KEY(person_id) REFERENCES people (id) ON DELETE CASCADE, 
	CONSTRAINT fk_daily_askers_chat_id FOREIGN KEY(chat_id) REFERENCES chats (id) ON DELETE CASCADE
);
INSERT INTO "daily_askers" VALUES(6,1,1.80000007450699949264e+09,0);
INSERT INTO "daily_askers" VALUES(5,1,1.80000009951899862291e+09,0);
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
INSERT INTO "deals" VALUES(1,1,'{"hands": ["4D 5D 6H 7H 8C KC AD AC AH AS 2D 2S 3C", "6D 6S 7S 8D 8S 9D 9C 9H 9S TC JD JH 2H", "5C 5S 7D TD TH TS JC JS QH KD KH 2C 3H", "4C 4H 4S 5H 6C 7C 8H QD QC QS KS 3D 3S"], "moves": ["4D AD AC AH AS", "pass", "pass", "pass", "5D", "7S", "QH", "KS", "3C", "pass", "3H", "3S", "pass", "pass", "pass", "4C 4H QD QC QS", "pass", "9D 9C 9H 9S TC", "pass", "pass", "pass", "6D 6S", "JC JS", "pass", "2D 2S", "pass", "pass", "pass", "6H", "JD", "2C", "3D", "pass", "pass", "pass", "4S 5H 6C 7C 8H"], "leader": null}',1.80000006700299978248e+09);
INSERT INTO "deals" VALUES(3,1,'{"hands": ["4D 4C 5H 6H 7D 9H TH TS JC JS KH AH 2S", "4H 4S 5D 5S 7C 9S TC QC QS AD AS 2D 3S", "5C 6D 6C 6S 7H 7S 8D 8C 9C JD AC 2H 3D", "8H 8S 9D TD JH QD QH KD KC KS 2C 3C 3H"], "moves": ["4D 4C", "4H 4S", "6D 6S", "8H 8S", "TH TS", "QC QS", "pass", "KD KC", "pass", "AD AS", "pass", "3C 3H", "pass", "pass", "pass", "9D TD JH QD KS", "5H 6H 9H KH AH", "pass", "pass", "pass", "7D", "7C", "8D", "QH", "2S", "3S", "pass", "pass", "pass", "5D 5S", "7H 7S", "pass", "JC JS"], "leader": null}',1.80000009651799869527e+09);
INSERT INTO "deals" VALUES(9,1,'{"hands": ["4D 5C 5H 6S 7D 8C 9C 9S JH KD AS 2D 3C", "4C 4H 5D 6D 6C 7C 8H TD TH JS QC 2S 3H", "4S 5S 6H 7H 7S 8D 8S 9D 9H JD QD KC AD", "TC TS JC QH QS KH KS AC AH 2C 2H 3D 3S"], "moves": ["4D 5C 6S 7D 8C", "4C 5D 6D 7C 8H", "4S 5S 6H 7H 8S", "TC JC QH KH AC", "pass", "pass", "8D 9D JD QD AD", "pass", "pass", "pass", "7S", "TS", "JH", "JS", "KC", "KS", "AS", "3H", "pass", "3S", "pass", "pass", "pass", "QS", "KD", "2S", "pass", "3D", "3C", "pass", "pass", "pass", "9C 9S", "TD TH", "pass", "2C 2H", "pass", "pass", "pass", "AH"], "leader": null}',1.80000020505199623101e+09);
INSERT INTO "deals" VALUES(8,1,'{"hands": ["4D 5C 5H 6S 7D 8C 9C 9S JH KD AS 2D 3C", "4C 4H 5D 6D 6C 7C 8H TD TH JS QC 2S 3H", "4S 5S 6H 7H 7S 8D 8S 9D 9H JD QD KC AD", "TC TS JC QH QS KH KS AC AH 2C 2H 3D 3S"], "moves": ["4D 5C 6S 7D 8C", "4C 5D 6D 7C 8H", "4S 5S 6H 7H 8S", "TC JC QH KH AC", "pass", "pass", "8D 9D JD QD AD", "pass", "pass", "pass", "7S", "TS", "JH", "JS", "KC", "KS", "AS", "3H", "pass", "3S", "pass", "pass", "pass", "QS", "KD", "2S", "pass", "3D", "3C", "pass", "pass", "pass", "9C 9S", "TD TH", "pass", "2C 2H", "pass", "pass", "pass", "AH"], "leader": null}',1.80000027157099485395e+09);
CREATE TABLE heard (
	digest TEXT NOT NULL, 
	at DOUBLE NOT NULL, 
	CONSTRAINT pk_heard PRIMARY KEY (digest)
);
INSERT INTO "heard" VALUES('4010f6e9152d58d84d406c15',1800000000.0);
INSERT INTO "heard" VALUES('b41b95897a4a0a6132073fe6',1800000000.0);
INSERT INTO "heard" VALUES('b5c017c656e547637cacc6ce',1800000003.501);
INSERT INTO "heard" VALUES('42dd4d53f26bf1d53cf3ad21',1800000003.501);
INSERT INTO "heard" VALUES('e884ffc3e7c1478249a01f19',1.80000000700199985501e+09);
INSERT INTO "heard" VALUES('409abd167e5a78725e85bcf6',1.80000000700199985501e+09);
INSERT INTO "heard" VALUES('e3a8beb4695bb17273dddc5b',1.80000007000399971004e+09);
INSERT INTO "heard" VALUES('48d0ad4fad000c6b23913799',1.80000007450699949264e+09);
INSERT INTO "heard" VALUES('cf8d05099ddbbb7dae2b9656',1.80000007450699949264e+09);
INSERT INTO "heard" VALUES('25d44d68454755fcacf32636',1.80000009951899862291e+09);
INSERT INTO "heard" VALUES('01c03eb8b0d319ddaa0d6b34',1.80000009951899862291e+09);
INSERT INTO "heard" VALUES('ed1243740e1e3612845a5bce',1.80000010402199840543e+09);
INSERT INTO "heard" VALUES('9cea5dcdf654d74eeacc85eb',1.80000010402199840543e+09);
INSERT INTO "heard" VALUES('1716e4e64b31de167f51e8e6',1.80000010752299833306e+09);
INSERT INTO "heard" VALUES('d875e58aa2c352a22fa23eb7',1.80000011102399826053e+09);
INSERT INTO "heard" VALUES('9b87dd417b0c4513efda6db2',1.80000012152699804309e+09);
INSERT INTO "heard" VALUES('75bfe7057fbd66877066a475',1.80000012152699804309e+09);
INSERT INTO "heard" VALUES('f6e17afee53b141317a61e77',1.80000012502799797056e+09);
INSERT INTO "heard" VALUES('ab462665ed645466ac4358b0',1.80000013202999782557e+09);
INSERT INTO "heard" VALUES('afbaa7e6e43c253beb232b3f',1.80000013553099775312e+09);
INSERT INTO "heard" VALUES('799543dde1a409b0b318e304',1.80000013553099775312e+09);
INSERT INTO "heard" VALUES('900a9f41cf62e43896492281',1.80000013903199768058e+09);
INSERT INTO "heard" VALUES('e9af1f993270eb1d06a645df',1.80000014253299760822e+09);
INSERT INTO "heard" VALUES('b80667a87d39430288e72fb9',1.80000014603399753568e+09);
INSERT INTO "heard" VALUES('bdb82b8ad8f9835b302b6884',1.80000014953499746324e+09);
INSERT INTO "heard" VALUES('4100dd4e6c2e66374ee81f2a',1.8000001530359973907e+09);
INSERT INTO "heard" VALUES('63d33d13907bc0457758b62c',1.80000015653699731825e+09);
INSERT INTO "heard" VALUES('b78873fa2bd9ffc5d0e2d640',1.80000016003799724571e+09);
INSERT INTO "heard" VALUES('4f4c95859956d0856a36df7f',1.80000028057599449158e+09);
CREATE TABLE heartbeat (
	id INTEGER NOT NULL, 
	at DOUBLE NOT NULL, 
	CONSTRAINT pk_heartbeat PRIMARY KEY (id)
);
INSERT INTO "heartbeat" VALUES(1,1.80000029557899427412e+09);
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
INSERT INTO "messages" VALUES(2,'panel',1,'telegram',1,'1000','','12');
INSERT INTO "messages" VALUES(4,'panel',5,'telegram',1,'1005','','3');
INSERT INTO "messages" VALUES(5,'board',2,'telegram',4,'-1010','','3');
INSERT INTO "messages" VALUES(5,'panel',7,'telegram',4,'1007','','6');
INSERT INTO "messages" VALUES(5,'panel',8,'telegram',5,'1008','','5');
INSERT INTO "messages" VALUES(5,'board',3,'telegram',4,'-1011','','3');
INSERT INTO "messages" VALUES(5,'panel',9,'telegram',8,'1009','','6');
INSERT INTO "messages" VALUES(6,'board',4,'telegram',3,'-1014','','3');
INSERT INTO "messages" VALUES(6,'panel',10,'telegram',3,'1012','','4');
INSERT INTO "messages" VALUES(6,'panel',11,'telegram',4,'1013','','5');
INSERT INTO "messages" VALUES(7,'board',5,'telegram',15,'-1023','','7');
INSERT INTO "messages" VALUES(7,'board',6,'telegram',15,'-1024','','6');
INSERT INTO "messages" VALUES(7,'chat_result',5,'telegram',1,'-1023','','4');
INSERT INTO "messages" VALUES(7,'chat_result',6,'telegram',1,'-1024','','4');
INSERT INTO "messages" VALUES(7,'dm_result',13,'telegram',1,'1016','','8');
INSERT INTO "messages" VALUES(7,'dm_result',14,'telegram',1,'1017','','7');
INSERT INTO "messages" VALUES(7,'dm_result',15,'telegram',1,'1018','','7');
INSERT INTO "messages" VALUES(7,'dm_result',16,'telegram',1,'1019','','7');
INSERT INTO "messages" VALUES(7,'dm_result',17,'telegram',1,'1020','','10');
INSERT INTO "messages" VALUES(7,'dm_result',18,'telegram',1,'1021','','9');
INSERT INTO "messages" VALUES(7,'dm_result',19,'telegram',1,'1022','','9');
INSERT INTO "messages" VALUES(10,'panel',14,'telegram',1,'1017','','8');
INSERT INTO "messages" VALUES(10,'panel',15,'telegram',4,'1018','','9');
INSERT INTO "messages" VALUES(10,'panel',16,'telegram',2,'1019','','9');
INSERT INTO "messages" VALUES(10,'panel',19,'telegram',3,'1022','','11');
INSERT INTO "messages" VALUES(11,'panel',17,'telegram',1,'1020','','11');
INSERT INTO "messages" VALUES(11,'panel',18,'telegram',1,'1021','','10');
INSERT INTO "messages" VALUES(11,'panel',13,'telegram',2,'1016','','10');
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
INSERT INTO "people" VALUES(1,'telegram','1000','Ann','en','','1000',0,'{"sort_by_suit": false, "two_colours": false, "text_only": false, "play_only_move": false, "pass_when_unable": true, "mute_phrases": false}','{}',NULL,'ann');
INSERT INTO "people" VALUES(2,'telegram','1001','Bo','en','','1001',0,'{"sort_by_suit": false, "two_colours": false, "text_only": false, "play_only_move": false, "pass_when_unable": true, "mute_phrases": false}','{}',NULL,'bo');
INSERT INTO "people" VALUES(3,'telegram','1002','Cai','en','','1002',0,'{"sort_by_suit": false, "two_colours": false, "text_only": false, "play_only_move": false, "pass_when_unable": true, "mute_phrases": false}','{}',NULL,'cai');
INSERT INTO "people" VALUES(4,'telegram','1003','Dee','en','','1003',0,'{"sort_by_suit": false, "two_colours": false, "text_only": false, "play_only_move": false, "pass_when_unable": true, "mute_phrases": false}','{}',NULL,'dee');
INSERT INTO "people" VALUES(5,'telegram','1005','Eve','en','','1005',0,'{"sort_by_suit": false, "two_colours": false, "text_only": false, "play_only_move": false, "pass_when_unable": true, "mute_phrases": false}','{}',NULL,'eve');
INSERT INTO "people" VALUES(6,'telegram','1006','Fay','en','','1006',0,'{"sort_by_suit": false, "two_colours": false, "text_only": false, "play_only_move": false, "pass_when_unable": true, "mute_phrases": false}','{}',NULL,'fay');
INSERT INTO "people" VALUES(7,'telegram','1007','Gus','en','','1007',0,'{"sort_by_suit": false, "two_colours": false, "text_only": false, "play_only_move": false, "pass_when_unable": true, "mute_phrases": false}','{}',NULL,'gus');
INSERT INTO "people" VALUES(8,'telegram','1008','Hal','en','','1008',0,'{"sort_by_suit": false, "two_colours": false, "text_only": false, "play_only_move": false, "pass_when_unable": true, "mute_phrases": false}','{}',NULL,'hal');
INSERT INTO "people" VALUES(9,'telegram','1009','Ivy','en','','1009',0,'{"sort_by_suit": false, "two_colours": false, "text_only": false, "play_only_move": false, "pass_when_unable": true, "mute_phrases": false}','{}',NULL,'ivy');
INSERT INTO "people" VALUES(10,'telegram','1012','Jo','en','','1012',0,'{"sort_by_suit": false, "two_colours": false, "text_only": false, "play_only_move": false, "pass_when_unable": true, "mute_phrases": false}','{}',NULL,'jo');
INSERT INTO "people" VALUES(11,'telegram','1013','Kit','en','','1013',0,'{"sort_by_suit": false, "two_colours": false, "text_only": false, "play_only_move": false, "pass_when_unable": true, "mute_phrases": false}','{}',NULL,'kit');
INSERT INTO "people" VALUES(12,'telegram','1015','Boss','en','','1015',0,'{"sort_by_suit": false, "two_colours": false, "text_only": false, "play_only_move": false, "pass_when_unable": true, "mute_phrases": false}','{}',NULL,'boss');
INSERT INTO "people" VALUES(13,'telegram','1016','Lee','en','','1016',0,'{"sort_by_suit": false, "two_colours": false, "text_only": false, "play_only_move": false, "pass_when_unable": true, "mute_phrases": false}','{}',NULL,'lee');
INSERT INTO "people" VALUES(14,'telegram','1017','Max','en','','1017',0,'{"sort_by_suit": false, "two_colours": false, "text_only": false, "play_only_move": false, "pass_when_unable": true, "mute_phrases": false}','{}',NULL,'max');
INSERT INTO "people" VALUES(15,'telegram','1018','Ned','en','','1018',0,'{"sort_by_suit": false, "two_colours": false, "text_only": false, "play_only_move": false, "pass_when_unable": true, "mute_phrases": false}','{}',NULL,'ned');
INSERT INTO "people" VALUES(16,'telegram','1019','Ola','en','','1019',0,'{"sort_by_suit": false, "two_colours": false, "text_only": false, "play_only_move": false, "pass_when_unable": true, "mute_phrases": false}','{}',NULL,'ola');
INSERT INTO "people" VALUES(17,'telegram','1020','Pat','en','','1020',0,'{"sort_by_suit": false, "two_colours": false, "text_only": false, "play_only_move": false, "pass_when_unable": true, "mute_phrases": false}','{}',NULL,'pat');
INSERT INTO "people" VALUES(18,'telegram','1021','Quin','en','','1021',0,'{"sort_by_suit": false, "two_colours": false, "text_only": false, "play_only_move": false, "pass_when_unable": true, "mute_phrases": false}','{}',NULL,'quin');
INSERT INTO "people" VALUES(19,'telegram','1022','Roy','en','','1022',0,'{"sort_by_suit": false, "two_colours": false, "text_only": false, "play_only_move": false, "pass_when_unable": true, "mute_phrases": false}','{}',NULL,'roy');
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
INSERT INTO "ratings" VALUES(5,14,2.76353894931404973087e+01,7.50156777355507387028e+00,1,'tiantian');
INSERT INTO "ratings" VALUES(5,17,1.7093831520578504524e+01,7.50156777355507387028e+00,1,'tiantian');
INSERT INTO "ratings" VALUES(5,18,2.23646105068595026912e+01,7.50156777355507387028e+00,1,'tiantian');
INSERT INTO "ratings" VALUES(5,19,3.29061684794214954759e+01,7.50156777355507387028e+00,1,'tiantian');
INSERT INTO "ratings" VALUES(6,14,2.76353894931404973087e+01,7.50156777355507387028e+00,1,'tiantian');
INSERT INTO "ratings" VALUES(6,17,1.7093831520578504524e+01,7.50156777355507387028e+00,1,'tiantian');
INSERT INTO "ratings" VALUES(6,18,2.23646105068595026912e+01,7.50156777355507387028e+00,1,'tiantian');
INSERT INTO "ratings" VALUES(6,19,3.29061684794214954759e+01,7.50156777355507387028e+00,1,'tiantian');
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
INSERT INTO "reviews" VALUES(3,1,6,'[]',1.80000009651799869527e+09,NULL,NULL,NULL);
INSERT INTO "reviews" VALUES(9,1,16,'[]',1.80000020505199623101e+09,NULL,NULL,NULL);
INSERT INTO "reviews" VALUES(9,1,13,'[]',1.80000020505199623101e+09,NULL,NULL,NULL);
INSERT INTO "reviews" VALUES(9,1,15,'[]',1.80000020505199623101e+09,NULL,NULL,NULL);
INSERT INTO "reviews" VALUES(8,1,18,'[]',1.80000027157099485395e+09,NULL,NULL,NULL);
INSERT INTO "reviews" VALUES(8,1,17,'[]',1.80000027157099485395e+09,NULL,NULL,NULL);
INSERT INTO "reviews" VALUES(8,1,14,'[]',1.80000027157099485395e+09,NULL,NULL,NULL);
INSERT INTO "reviews" VALUES(8,1,19,'[]',1.80000027157099485395e+09,NULL,NULL,NULL);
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
INSERT INTO "scores" VALUES(3,1,0,6,1,0,20);
INSERT INTO "scores" VALUES(3,1,1,NULL,0,3,-3);
INSERT INTO "scores" VALUES(3,1,2,NULL,0,16,-16);
INSERT INTO "scores" VALUES(3,1,3,NULL,0,1,-1);
INSERT INTO "scores" VALUES(9,1,0,16,1,2,-2);
INSERT INTO "scores" VALUES(9,1,1,13,1,3,-3);
INSERT INTO "scores" VALUES(9,1,2,15,1,1,-1);
INSERT INTO "scores" VALUES(9,1,3,NULL,0,0,6);
INSERT INTO "scores" VALUES(8,1,0,18,1,2,-2);
INSERT INTO "scores" VALUES(8,1,1,17,1,3,-3);
INSERT INTO "scores" VALUES(8,1,2,14,1,1,-1);
INSERT INTO "scores" VALUES(8,1,3,19,1,0,6);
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
INSERT INTO "seats" VALUES(14,10);
INSERT INTO "seats" VALUES(15,10);
INSERT INTO "seats" VALUES(16,10);
INSERT INTO "seats" VALUES(19,10);
INSERT INTO "seats" VALUES(13,11);
INSERT INTO "seats" VALUES(17,11);
INSERT INTO "seats" VALUES(18,11);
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
INSERT INTO "tables" VALUES(1,23,'{"format":3,"practice":false,"code":"GEE4BK55","options":{"players":4,"first_lead":"every_deal","scoring":"regular","cap":50,"cap_on":"penalty","deals":1,"must_beat":true,"last_card_rule":true,"clock":null,"level":"normal","hints":false},"since":1800000067.0029998,"seats":[{"person":1,"control":"player","chat_id":1,"sat_at":1800000000.0,"turn_ended_at":1800000052.514999,"occasion":23,"acted_at":1800000052.514999,"touched":23},{"person":2,"control":"player","chat_id":1,"sat_at":1800000000.0,"turn_ended_at":1800000056.0159988,"occasion":23,"acted_at":1800000056.0159988,"touched":23},{"person":3,"control":"player","chat_id":1,"sat_at":1800000003.501,"turn_ended_at":1800000060.001,"occasion":23,"acted_at":1800000060.001,"touched":23},{"person":4,"control":"player","chat_id":1,"sat_at":1800000003.501,"turn_ended_at":1800000067.0029998,"occasion":23,"acted_at":1800000067.0029998,"touched":23}],"boards":[{"chat":1,"occasion":23}],"deal":{"hands":["4D 5D 6H 7H 8C KC AD AC AH AS 2D 2S 3C","6D 6S 7S 8D 8S 9D 9C 9H 9S TC JD JH 2H","5C 5S 7D TD TH TS JC JS QH KD KH 2C 3H","4C 4H 4S 5H 6C 7C 8H QD QC QS KS 3D 3S"],"moves":["4D AD AC AH AS","pass","pass","pass","5D","7S","QH","KS","3C","pass","3H","3S","pass","pass","pass","4C 4H QD QC QS","pass","9D 9C 9H 9S TC","pass","pass","pass","6D 6S","JC JS","pass","2D 2S","pass","pass","pass","6H","JD","2C","3D","pass","pass","pass","4S 5H 6C 7C 8H"],"leader":null},"deals_over":1,"opened_at":1800000000.0,"host_id":1,"host_acted_at":1800000000.0,"rated":true,"deal_began_at":1800000007.0019999,"wait_seed":"05d5be1573b1705e","turn_began_at":1800000063.5019999,"counted_from":1800000063.5019999,"prompted_at":1800000063.5019999,"ending":"finished"}',NULL,NULL,0,1,NULL,NULL,'finished',1.80000006700299978248e+09,0,'tiantian',0,'play',NULL);
INSERT INTO "tables" VALUES(2,5,'{"format":3,"practice":true,"code":"","options":{"players":4,"first_lead":"every_deal","scoring":"regular","cap":null,"cap_on":"penalty","deals":1,"must_beat":true,"last_card_rule":true,"clock":null,"level":"normal","hints":true},"since":1800000074.5069995,"seats":[{"person":1,"control":"player","sat_at":1800000070.0039997,"turn_ended_at":1800000070.0039997,"occasion":1,"acted_at":1800000070.0039997,"touched":5},{"person":null,"control":"computer","occasion":1,"touched":1},{"person":null,"control":"computer","occasion":1,"touched":1},{"person":null,"control":"computer","occasion":1,"touched":1}],"boards":[],"deal":{"hands":["4D 5D 6H 7H 8C KC AD AC AH AS 2D 2S 3C","6D 6S 7S 8D 8S 9D 9C 9H 9S TC JD JH 2H","5C 5S 7D TD TH TS JC JS QH KD KH 2C 3H","4C 4H 4S 5H 6C 7C 8H QD QC QS KS 3D 3S"],"moves":["4D 5D 6H 7H 8C","7S 8D 9D TC JD","5C 5S TD TH TS","4C 4H QD QC QS"],"leader":null},"deals_over":0,"opened_at":1800000070.0039997,"host_id":1,"deal_began_at":1800000070.0039997,"turn_began_at":1800000074.5069995,"counted_from":1800000074.5069995,"purpose":"retry","retry":[1,1,0,-3]}',1.80233287450699949262e+09,NULL,1,0,NULL,NULL,NULL,NULL,1,'tiantian',0,'retry',NULL);
INSERT INTO "tables" VALUES(3,21,'{"format":3,"practice":true,"code":"","options":{"players":4,"first_lead":"every_deal","scoring":"regular","cap":null,"cap_on":"penalty","deals":1,"must_beat":true,"last_card_rule":true,"clock":null,"level":"normal","hints":false},"since":1800000096.5179987,"seats":[{"person":6,"control":"player","sat_at":1800000074.5069995,"turn_ended_at":1800000096.5179987,"occasion":21,"acted_at":1800000096.5179987,"touched":21},{"person":null,"control":"computer","occasion":21,"touched":21},{"person":null,"control":"computer","occasion":21,"touched":21},{"person":null,"control":"computer","occasion":21,"touched":21}],"boards":[],"deal":{"hands":["4D 4C 5H 6H 7D 9H TH TS JC JS KH AH 2S","4H 4S 5D 5S 7C 9S TC QC QS AD AS 2D 3S","5C 6D 6C 6S 7H 7S 8D 8C 9C JD AC 2H 3D","8H 8S 9D TD JH QD QH KD KC KS 2C 3C 3H"],"moves":["4D 4C","4H 4S","6D 6S","8H 8S","TH TS","QC QS","pass","KD KC","pass","AD AS","pass","3C 3H","pass","pass","pass","9D TD JH QD KS","5H 6H 9H KH AH","pass","pass","pass","7D","7C","8D","QH","2S","3S","pass","pass","pass","5D 5S","7H 7S","pass","JC JS"],"leader":null},"deals_over":1,"opened_at":1800000074.5069995,"host_id":6,"deal_began_at":1800000074.5069995,"turn_began_at":1800000096.5179987,"counted_from":1800000096.5179987,"ending":"finished","purpose":"daily"}',NULL,NULL,1,0,NULL,NULL,'finished',1.80000009651799869527e+09,0,'tiantian',0,'daily',NULL);
INSERT INTO "tables" VALUES(4,5,'{"format":3,"practice":true,"code":"","options":{"players":4,"first_lead":"every_deal","scoring":"regular","cap":null,"cap_on":"penalty","deals":1,"must_beat":true,"last_card_rule":true,"clock":null,"level":"normal","hints":false},"since":1800000104.0219984,"seats":[{"person":5,"control":"player","sat_at":1800000099.5189986,"turn_ended_at":1800000099.5189986,"occasion":1,"acted_at":1800000099.5189986,"touched":5},{"person":null,"control":"computer","occasion":1,"touched":1},{"person":null,"control":"computer","occasion":1,"touched":1},{"person":null,"control":"computer","occasion":1,"touched":1}],"boards":[],"deal":{"hands":["4D 4C 5H 6H 7D 9H TH TS JC JS KH AH 2S","4H 4S 5D 5S 7C 9S TC QC QS AD AS 2D 3S","5C 6D 6C 6S 7H 7S 8D 8C 9C JD AC 2H 3D","8H 8S 9D TD JH QD QH KD KC KS 2C 3C 3H"],"moves":["4D 4C","4H 4S","6D 6S","8H 8S"],"leader":null},"deals_over":0,"opened_at":1800000099.5189986,"host_id":5,"deal_began_at":1800000099.5189986,"turn_began_at":1800000104.0219984,"counted_from":1800000104.0219984,"purpose":"daily"}',1.8023329040219984054e+09,NULL,1,0,NULL,NULL,NULL,NULL,1,'tiantian',0,'daily',NULL);
INSERT INTO "tables" VALUES(5,9,'{"format":3,"practice":false,"code":"2W2TWH48","options":{"players":4,"first_lead":"every_deal","scoring":"regular","cap":50,"cap_on":"penalty","deals":1,"must_beat":true,"last_card_rule":true,"clock":86400,"level":"normal","hints":false},"since":1800000119.526998,"seats":[{"person":7,"control":"player","chat_id":2,"sat_at":1800000104.0219984,"turn_ended_at":1800000111.0239983,"occasion":4,"alert_version":4,"acted_at":1800000111.0239983,"touched":5},{"person":8,"control":"player","chat_id":2,"sat_at":1800000104.0219984,"turn_ended_at":1800000114.5249982,"occasion":5,"alert_version":4,"acted_at":1800000114.5249982,"touched":6},{"person":9,"control":"player","chat_id":3,"sat_at":1800000107.5229983,"turn_ended_at":1800000118.025998,"occasion":8,"alert_version":4,"acted_at":1800000118.025998,"touched":8},{"person":null,"control":"computer","spare":true,"occasion":4,"touched":4}],"boards":[{"chat":2,"occasion":4},{"chat":3,"occasion":4}],"deal":{"hands":["4D 5C 5H 6S 7D 8C 9C 9S JH KD AS 2D 3C","4C 4H 5D 6D 6C 7C 8H TD TH JS QC 2S 3H","4S 5S 6H 7H 7S 8D 8S 9D 9H JD QD KC AD","TC TS JC QH QS KH KS AC AH 2C 2H 3D 3S"],"moves":["4D 5C 6S 7D 8C","4C 5D 6D 7C 8H","4S 5S 6H 7H 8S","TC JC QH KH AC","pass","pass"],"leader":null},"deals_over":0,"opened_at":1800000104.0219984,"host_id":7,"host_acted_at":1800000104.0219984,"deal_began_at":1800000111.0239983,"wait_seed":"2f20d2880ea0044a","turn_began_at":1800000119.526998,"deadline":1800086519.526998,"counted_from":1800000119.526998,"prompted_at":1800000119.526998}',1.80006491952699804303e+09,'2W2TWH48',0,0,NULL,NULL,NULL,NULL,0,'tiantian',0,'play',NULL);
INSERT INTO "tables" VALUES(6,8,'{"format":3,"practice":false,"code":"A6FXTXZG","options":{"players":4,"first_lead":"every_deal","scoring":"regular","cap":50,"cap_on":"penalty","deals":1,"must_beat":true,"last_card_rule":true,"clock":null,"level":"normal","hints":false},"since":1800000131.5309978,"seats":[{"person":10,"control":"player","chat_id":4,"sat_at":1800000121.526998,"turn_ended_at":1800000125.027998,"occasion":3,"acted_at":1800000132.0299978,"touched":8},{"person":11,"control":"player","chat_id":4,"sat_at":1800000121.526998,"turn_ended_at":1800000128.528998,"occasion":4,"acted_at":1800000128.528998,"touched":5},{"person":null,"control":"computer","spare":true,"occasion":3,"touched":8},{"person":null,"control":"computer","spare":true,"occasion":3,"touched":3}],"boards":[{"chat":4,"occasion":3}],"deal":{"hands":["4D 5C 5H 6S 7D 8C 9C 9S JH KD AS 2D 3C","4C 4H 5D 6D 6C 7C 8H TD TH JS QC 2S 3H","4S 5S 6H 7H 7S 8D 8S 9D 9H JD QD KC AD","TC TS JC QH QS KH KS AC AH 2C 2H 3D 3S"],"moves":["4D 5C 6S 7D 8C","4C 5D 6D 7C 8H","4S 5S 6H 7H 8S","TC JC QH KH AC","pass","pass"],"leader":null},"deals_over":0,"opened_at":1800000121.526998,"host_id":10,"host_acted_at":1800000121.526998,"deal_began_at":1800000125.027998,"wait_seed":"a19fb5f9baca06a6","turn_began_at":1800000131.5309978,"deadline":1800000251.5309978,"counted_from":1800000131.5309978,"pause":"break","pause_changed_at":1800000132.0299978,"pause_changed_by":10}',1.80051853202999782559e+09,'A6FXTXZG',0,0,NULL,NULL,NULL,NULL,1,'tiantian',0,'play',NULL);
INSERT INTO "tables" VALUES(7,17,'{"format":1,"options":{"players":4,"first_lead":"every_deal","scoring":"regular","cap":null,"cap_on":"penalty","deals":1,"must_beat":true,"last_card_rule":true,"clock":120,"level":"normal","hints":false},"planned_rounds":3,"code":"S6NDDC62","organiser":12,"opened_at":1800000135.5309978,"since":1800000280.5759945,"boards":[{"chat":5,"occasion":15},{"chat":6,"occasion":15}],"entrants":[{"person":13,"chat_id":5},{"person":14,"chat_id":5},{"person":15,"chat_id":5},{"person":16,"chat_id":5},{"person":17,"chat_id":5},{"person":18,"chat_id":5},{"person":19,"chat_id":6}],"rounds":[{"tables":[{"table_id":8,"entrants":[5,4,1,6],"deals_over":1,"nets":[-2,-3,-1,6],"ended":true},{"table_id":9,"entrants":[3,0,2],"deals_over":1,"nets":[-2,-3,-1,6],"ended":true}],"closed":true},{"tables":[{"table_id":10,"entrants":[1,3,6,2],"nets":[0,0,0,0]},{"table_id":11,"entrants":[4,0,5],"nets":[0,0,0,0]}]}],"posts":[["round",1]],"counted_from":1800000280.5759945,"kept_at":1800000156.5369973}',1.80000148057599449157e+09,'S6NDDC62',0,0,NULL,NULL,NULL,NULL,0,'tiantian',1,'play',NULL);
INSERT INTO "tables" VALUES(8,25,'{"format":3,"practice":false,"code":"YXPJ98MW","options":{"players":4,"first_lead":"every_deal","scoring":"regular","cap":null,"cap_on":"penalty","deals":1,"must_beat":true,"last_card_rule":true,"clock":120,"level":"normal","hints":false},"since":1800000271.5709949,"seats":[{"person":18,"control":"player","chat_id":5,"sat_at":1800000160.0379972,"turn_ended_at":1800000261.067995,"occasion":25,"acted_at":1800000261.067995,"touched":25},{"person":17,"control":"player","chat_id":5,"sat_at":1800000160.0379972,"turn_ended_at":1800000264.568995,"occasion":25,"acted_at":1800000264.568995,"touched":25},{"person":14,"control":"player","chat_id":5,"sat_at":1800000160.0379972,"turn_ended_at":1800000229.5589957,"occasion":25,"acted_at":1800000229.5589957,"touched":25},{"person":19,"control":"player","chat_id":6,"sat_at":1800000160.0379972,"turn_ended_at":1800000271.5709949,"occasion":25,"acted_at":1800000271.5709949,"touched":25}],"boards":[],"deal":{"hands":["4D 5C 5H 6S 7D 8C 9C 9S JH KD AS 2D 3C","4C 4H 5D 6D 6C 7C 8H TD TH JS QC 2S 3H","4S 5S 6H 7H 7S 8D 8S 9D 9H JD QD KC AD","TC TS JC QH QS KH KS AC AH 2C 2H 3D 3S"],"moves":["4D 5C 6S 7D 8C","4C 5D 6D 7C 8H","4S 5S 6H 7H 8S","TC JC QH KH AC","pass","pass","8D 9D JD QD AD","pass","pass","pass","7S","TS","JH","JS","KC","KS","AS","3H","pass","3S","pass","pass","pass","QS","KD","2S","pass","3D","3C","pass","pass","pass","9C 9S","TD TH","pass","2C 2H","pass","pass","pass","AH"],"leader":null},"deals_over":1,"opened_at":1800000160.0379972,"rated":true,"deal_began_at":1800000160.0379972,"wait_seed":"27ccad4375ecee89","turn_began_at":1800000268.069995,"counted_from":1800000268.069995,"prompted_at":1800000268.069995,"ending":"finished","round":[7,1,false,false,1]}',NULL,NULL,0,1,NULL,NULL,'finished',1.80000027157099485395e+09,0,'tiantian',0,'play',7);
INSERT INTO "tables" VALUES(9,24,'{"format":3,"practice":false,"code":"B5R9GKJW","options":{"players":4,"first_lead":"every_deal","scoring":"regular","cap":null,"cap_on":"penalty","deals":1,"must_beat":true,"last_card_rule":true,"clock":120,"level":"normal","hints":false},"since":1800000205.0519962,"seats":[{"person":16,"control":"player","chat_id":5,"sat_at":1800000160.0379972,"turn_ended_at":1800000198.5489964,"occasion":24,"acted_at":1800000198.5489964,"touched":24},{"person":13,"control":"player","chat_id":5,"sat_at":1800000160.0379972,"turn_ended_at":1800000202.0499964,"occasion":24,"acted_at":1800000202.0499964,"touched":24},{"person":15,"control":"player","chat_id":5,"sat_at":1800000160.0379972,"turn_ended_at":1800000177.542997,"occasion":24,"acted_at":1800000177.542997,"touched":24},{"person":null,"control":"computer","spare":true,"occasion":24,"touched":24}],"boards":[],"deal":{"hands":["4D 5C 5H 6S 7D 8C 9C 9S JH KD AS 2D 3C","4C 4H 5D 6D 6C 7C 8H TD TH JS QC 2S 3H","4S 5S 6H 7H 7S 8D 8S 9D 9H JD QD KC AD","TC TS JC QH QS KH KS AC AH 2C 2H 3D 3S"],"moves":["4D 5C 6S 7D 8C","4C 5D 6D 7C 8H","4S 5S 6H 7H 8S","TC JC QH KH AC","pass","pass","8D 9D JD QD AD","pass","pass","pass","7S","TS","JH","JS","KC","KS","AS","3H","pass","3S","pass","pass","pass","QS","KD","2S","pass","3D","3C","pass","pass","pass","9C 9S","TD TH","pass","2C 2H","pass","pass","pass","AH"],"leader":null},"deals_over":1,"opened_at":1800000160.0379972,"deal_began_at":1800000160.0379972,"wait_seed":"ce3134949f5bbf84","turn_began_at":1800000203.5509963,"counted_from":1800000203.5509963,"ending":"finished","round":[7,1,false,false,2]}',NULL,NULL,0,0,NULL,NULL,'finished',1.80000020505199623101e+09,0,'tiantian',0,'play',7);
INSERT INTO "tables" VALUES(10,5,'{"format":3,"practice":false,"code":"JH874ZYF","options":{"players":4,"first_lead":"every_deal","scoring":"regular","cap":null,"cap_on":"penalty","deals":1,"must_beat":true,"last_card_rule":true,"clock":120,"level":"normal","hints":false},"since":1800000287.5779943,"seats":[{"person":14,"control":"player","chat_id":5,"sat_at":1800000280.5759945,"turn_ended_at":1800000282.5729947,"occasion":1,"acted_at":1800000282.5729947,"touched":2},{"person":16,"control":"player","chat_id":5,"sat_at":1800000280.5759945,"turn_ended_at":1800000284.0769944,"occasion":2,"acted_at":1800000284.0769944,"touched":3},{"person":19,"control":"player","chat_id":6,"sat_at":1800000280.5759945,"turn_ended_at":1800000287.5779943,"occasion":3,"acted_at":1800000287.5779943,"touched":4},{"person":15,"control":"player","chat_id":5,"sat_at":1800000280.5759945,"occasion":4,"touched":4}],"boards":[],"deal":{"hands":["4D 5C 5H 6S 7D 8C 9C 9S JH KD AS 2D 3C","4C 4H 5D 6D 6C 7C 8H TD TH JS QC 2S 3H","4S 5S 6H 7H 7S 8D 8S 9D 9H JD QD KC AD","TC TS JC QH QS KH KS AC AH 2C 2H 3D 3S"],"moves":["4D 5C 6S 7D 8C","4C 5D 6D 7C 8H","4S 5S 6H 7H 8S"],"leader":null},"deals_over":0,"opened_at":1800000280.5759945,"rated":true,"deal_began_at":1800000280.5759945,"wait_seed":"5fb2f9771a5a87bf","turn_began_at":1800000287.5779943,"deadline":1800000407.5779943,"counted_from":1800000287.5779943,"prompted_at":1800000287.5779943,"round":[7,2,false,false,1]}',1.80000038757799434661e+09,NULL,0,0,NULL,NULL,NULL,NULL,0,'tiantian',0,'play',7);
INSERT INTO "tables" VALUES(11,3,'{"format":3,"practice":false,"code":"GANZEP3T","options":{"players":4,"first_lead":"every_deal","scoring":"regular","cap":null,"cap_on":"penalty","deals":1,"must_beat":true,"last_card_rule":true,"clock":120,"level":"normal","hints":false},"since":1800000289.5749946,"seats":[{"person":17,"control":"player","chat_id":5,"sat_at":1800000280.5759945,"turn_ended_at":1800000289.5749946,"occasion":1,"acted_at":1800000289.5749946,"touched":2},{"person":13,"control":"player","chat_id":5,"sat_at":1800000280.5759945,"occasion":2,"touched":2},{"person":18,"control":"player","chat_id":5,"sat_at":1800000280.5759945,"occasion":1,"touched":1},{"person":null,"control":"computer","spare":true,"occasion":1,"touched":1}],"boards":[],"deal":{"hands":["4D 5C 5H 6S 7D 8C 9C 9S JH KD AS 2D 3C","4C 4H 5D 6D 6C 7C 8H TD TH JS QC 2S 3H","4S 5S 6H 7H 7S 8D 8S 9D 9H JD QD KC AD","TC TS JC QH QS KH KS AC AH 2C 2H 3D 3S"],"moves":["4D 5C 6S 7D 8C"],"leader":null},"deals_over":0,"opened_at":1800000280.5759945,"deal_began_at":1800000280.5759945,"wait_seed":"cb978e8b5ce040c8","turn_began_at":1800000289.5749946,"deadline":1800000409.5749946,"counted_from":1800000289.5749946,"prompted_at":1800000289.5749946,"round":[7,2,false,false,2]}',1.80000038957499456405e+09,NULL,0,0,NULL,NULL,NULL,NULL,0,'tiantian',0,'play',7);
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
