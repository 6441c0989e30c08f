BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0004');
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
INSERT INTO "attendance" VALUES(1,2,1);
INSERT INTO "attendance" VALUES(2,2,1);
INSERT INTO "attendance" VALUES(5,3,NULL);
INSERT INTO "attendance" VALUES(5,4,2);
INSERT INTO "attendance" VALUES(6,5,3);
INSERT INTO "attendance" VALUES(7,5,NULL);
INSERT INTO "attendance" VALUES(8,5,NULL);
INSERT INTO "attendance" VALUES(9,5,NULL);
INSERT INTO "attendance" VALUES(6,6,3);
INSERT INTO "attendance" VALUES(7,6,NULL);
INSERT INTO "attendance" VALUES(8,6,NULL);
INSERT INTO "attendance" VALUES(9,6,NULL);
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
INSERT INTO "chats" VALUES(1,'discord','1032','','#cards','en',0,'{"players": 3, "first_lead": "first_deal", "scoring": "regular", "cap": 100, "cap_on": "penalty", "deals": 3, "must_beat": true, "last_card_rule": true, "clock": null, "level": "normal", "hints": false}',2,'','',NULL,NULL);
INSERT INTO "chats" VALUES(2,'telegram','-1001','','lobby','en',0,'{}',4,'','',NULL,NULL);
INSERT INTO "chats" VALUES(3,'telegram','Fay','','','',0,'{"preset": "taiwan", "players": 4, "first_lead": "every_deal", "scoring": "regular", "cap": 30, "cap_on": "penalty", "deals": 1, "must_beat": false, "last_card_rule": true, "ranks": "2_high", "suits": "CDHS", "straights": "taiwan", "flushes": "none", "straight_flushes": "by_run", "triples": true, "bombs": true, "pass_locks": true, "multipliers": "10", "twos": "each", "clock": null, "level": "normal", "hints": false}',6,'','',NULL,NULL);
CREATE TABLE deals (
	table_id INTEGER NOT NULL, 
	number INTEGER NOT NULL, 
	record JSON NOT NULL, 
	ended_at DOUBLE NOT NULL, 
	CONSTRAINT pk_deals PRIMARY KEY (table_id, number), 
	CONSTRAINT fk_deals_table_id FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
INSERT INTO "deals" VALUES(1,1,'{"hands": ["4D 5C 5H 6S 7D 8C 9C 9S JH KD AS 2D 3C", "4C 4H 5D 6D 6C 7C 8H TD TH JS QC 2S 3H", "4S 5S 6H 7H 7S 8D 8S 9D 9H JD QD KC AD", "TC TS JC QH QS KH KS AC AH 2C 2H 3D 3S"], "moves": ["4D 5C 6S 7D 8C", "4C 5D 6D 7C 8H", "4S 5S 6H 7H 8S", "TC JC QH KH AC", "pass", "pass", "8D 9D JD QD AD", "pass", "pass", "pass", "7S", "TS", "JH", "JS", "KC", "3S", "pass", "pass", "pass", "2C 2H", "pass", "pass", "pass", "QS", "KD", "3H", "pass", "pass", "pass", "TD TH", "pass", "pass", "pass", "2S", "pass", "3D", "3C", "pass", "pass", "pass", "AS", "pass", "pass", "pass", "2D", "pass", "pass", "pass", "9C 9S", "pass", "pass", "pass", "5H"], "leader": null}',1.80000003852099847798e+09);
INSERT INTO "deals" VALUES(2,1,'{"hands": ["4D 5D 6H 6S 7C 9D 9C TC TH JC QD KD KS", "4C 4H 4S 5H 5S 6D 7D 8S 9S TD JD JS QC", "5C 6C 7H 7S 8D 8C 8H 9H TS JH QH QS KC"], "moves": ["4D 5D 9D QD KD", "4C 4H 4S 5H 5S", "7H 7S 8D 8C 8H", "pass", "pass", "9H TS JH QH KC", "pass", "pass", "5C", "7C", "QC", "QS", "KS", "pass", "pass", "6H 6S", "JD JS", "pass", "pass", "6D 7D 8S 9S TD"], "leader": null}',1.80000006353299760817e+09);
INSERT INTO "deals" VALUES(3,1,'{"hands": ["4D 5C 5H 6S 7D 8C 9C 9S JH KD AS 2D 3C", "4C 4H 5D 6D 6C 7C 8H TD TH JS QC 2S 3H", "4S 5S 6H 7H 7S 8D 8S 9D 9H JD QD KC AD", "TC TS JC QH QS KH KS AC AH 2C 2H 3D 3S"], "moves": ["4D 5C 6S 7D 8C", "4C 5D 6D 7C 8H", "4S 5S 6H 7H 8S", "TC JC QH KH AC", "pass", "pass", "8D 9D JD QD AD", "pass", "pass", "pass", "7S", "TS", "JH", "JS", "KC", "3S", "pass", "pass", "pass", "2C 2H", "pass", "pass", "pass", "QS", "KD", "3H", "pass", "pass", "pass", "TD TH", "pass", "pass", "pass", "2S", "pass", "3D", "3C", "pass", "pass", "pass", "AS", "pass", "pass", "pass", "2D", "pass", "pass", "pass", "9C 9S", "pass", "pass", "pass", "5H"], "leader": null}',1.80000010254899644847e+09);
INSERT INTO "deals" VALUES(5,1,'{"hands": ["3C 4D 5C 5H 6S 7D 8C 9C 9S JH KD AS 2D", "3H 4C 4H 5D 6D 6C 7C 8H TD TH JS QC 2S", "4S 5S 6H 7H 7S 8D 8S 9D 9H JD QD KC AD", "3D 3S TC TS JC QH QS KH KS AC AH 2C 2H"], "moves": ["3D", "3C", "3H", "4S", "TC", "JH", "JS", "QD", "QH", "KD", "2S", "pass", "pass", "pass", "4C", "5S", "TS", "AS", "pass", "pass", "2C", "pass", "pass", "pass", "3S", "4D", "4H", "6H", "JC", "2D", "pass", "pass", "2H", "pass", "pass", "pass", "QS", "pass", "pass", "KC", "KH", "pass", "pass", "AD", "AC", "pass", "pass", "pass", "KS", "pass", "pass", "pass", "AH"], "leader": null}',1800000110.0);
CREATE TABLE heard (
	digest TEXT NOT NULL, 
	at DOUBLE NOT NULL, 
	CONSTRAINT pk_heard PRIMARY KEY (digest)
);
CREATE TABLE heartbeat (
	id INTEGER NOT NULL, 
	at DOUBLE NOT NULL, 
	CONSTRAINT pk_heartbeat PRIMARY KEY (id)
);
INSERT INTO "heartbeat" VALUES(1,1800000110.0);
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
INSERT INTO "messages" VALUES(2,'panel',1,'discord',27,'1024','','1119');
INSERT INTO "messages" VALUES(2,'board',1,'discord',24,'1032','','1116');
INSERT INTO "messages" VALUES(2,'panel',2,'discord',24,'1026','','1117');
INSERT INTO "messages" VALUES(2,'dm_result',2,'discord',1,'1026','','1112');
INSERT INTO "messages" VALUES(2,'dm_result',1,'discord',1,'1024','','1113');
INSERT INTO "messages" VALUES(2,'chat_result',1,'discord',1,'1032','','1114');
INSERT INTO "messages" VALUES(4,'board',2,'telegram',1,'-1001','','2');
INSERT INTO "messages" VALUES(4,'panel',5,'telegram',1,'1000','','8');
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
INSERT INTO "outages" VALUES(0.0,1800000110.0);
CREATE TABLE outdated (
	platform TEXT NOT NULL, 
	table_id INTEGER NOT NULL, 
	version INTEGER NOT NULL, 
	CONSTRAINT pk_outdated PRIMARY KEY (platform, table_id), 
	CONSTRAINT fk_outdated_table_id FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
INSERT INTO "outdated" VALUES('discord',2,31);
INSERT INTO "outdated" VALUES('telegram',4,2);
INSERT INTO "outdated" VALUES('telegram',5,52);
INSERT INTO "outdated" VALUES('telegram',6,5);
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
	practice_id INTEGER, username TEXT DEFAULT '' NOT NULL, 
	CONSTRAINT fk_people_practice_id FOREIGN KEY(practice_id) REFERENCES tables (id) ON DELETE SET NULL, 
	CONSTRAINT fk_people_table_id FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE SET NULL, 
	CONSTRAINT uq_people_platform UNIQUE (platform, user_id)
);
INSERT INTO "people" VALUES(1,'discord','1023','Ann','en-US','','1024',0,'{"sort_by_suit": false, "two_colours": false, "text_only": false, "play_only_move": false}','{}',2,NULL,'');
INSERT INTO "people" VALUES(2,'discord','1025','Bo','en-US','','1026',0,'{"sort_by_suit": false, "two_colours": false, "text_only": false, "play_only_move": false}','{}',2,NULL,'');
INSERT INTO "people" VALUES(3,'discord','1027','Cai','en-US','','1028',0,'{"sort_by_suit": false, "two_colours": false, "text_only": false, "play_only_move": false}','{}',NULL,NULL,'');
INSERT INTO "people" VALUES(4,'discord','1029','Dee','en-US','','1030',0,'{"sort_by_suit": false, "two_colours": false, "text_only": false, "play_only_move": false}','{}',NULL,NULL,'');
INSERT INTO "people" VALUES(5,'telegram','1000','Eve','en','','1000',0,'{"sort_by_suit": false, "two_colours": false, "text_only": false, "play_only_move": false}','{"players": 4, "first_lead": "every_deal", "scoring": "regular", "cap": 30, "cap_on": "penalty", "deals": 1, "must_beat": true, "last_card_rule": true, "clock": null, "level": "normal", "hints": true}',4,NULL,'');
INSERT INTO "people" VALUES(6,'telegram','Fay','Fay','','','',0,'{"sort_by_suit": false, "two_colours": false, "text_only": false, "play_only_move": false, "pass_when_unable": true}','{}',6,NULL,'');
INSERT INTO "people" VALUES(7,'telegram','Fay 朋友 0','Fay 朋友 0','','','',0,'{"sort_by_suit": false, "two_colours": false, "text_only": false, "play_only_move": false, "pass_when_unable": true}','{}',6,NULL,'');
INSERT INTO "people" VALUES(8,'telegram','Fay 朋友 1','Fay 朋友 1','','','',0,'{"sort_by_suit": false, "two_colours": false, "text_only": false, "play_only_move": false, "pass_when_unable": true}','{}',6,NULL,'');
INSERT INTO "people" VALUES(9,'telegram','Fay 朋友 2','Fay 朋友 2','','','',0,'{"sort_by_suit": false, "two_colours": false, "text_only": false, "play_only_move": false, "pass_when_unable": true}','{}',6,NULL,'');
CREATE TABLE "ratings" (
	chat_id INTEGER NOT NULL, 
	person_id INTEGER NOT NULL, 
	mu DOUBLE NOT NULL, 
	sigma DOUBLE NOT NULL, 
	matches INTEGER NOT NULL, 
	preset TEXT DEFAULT 'tiantian' NOT NULL, 
	CONSTRAINT pk_ratings PRIMARY KEY (chat_id, person_id, preset), 
	CONSTRAINT fk_ratings_chat_id FOREIGN KEY(chat_id) REFERENCES chats (id) ON DELETE CASCADE, 
	CONSTRAINT fk_ratings_person_id FOREIGN KEY(person_id) REFERENCES people (id) ON DELETE CASCADE
);
INSERT INTO "ratings" VALUES(1,1,3.29061684794214954759e+01,7.50156777355507387028e+00,1,'tiantian');
INSERT INTO "ratings" VALUES(1,2,1.7093831520578504524e+01,7.50156777355507387028e+00,1,'tiantian');
INSERT INTO "ratings" VALUES(1,3,2.76353894931404973087e+01,7.50156777355507387028e+00,1,'tiantian');
INSERT INTO "ratings" VALUES(1,4,2.23646105068595026912e+01,7.50156777355507387028e+00,1,'tiantian');
INSERT INTO "ratings" VALUES(3,6,25.0,7.50156777355507387028e+00,1,'hong_kong');
INSERT INTO "ratings" VALUES(3,7,1.7093831520578504524e+01,7.50156777355507387028e+00,1,'hong_kong');
INSERT INTO "ratings" VALUES(3,8,25.0,7.50156777355507387028e+00,1,'hong_kong');
INSERT INTO "ratings" VALUES(3,9,3.29061684794214954759e+01,7.50156777355507387028e+00,1,'hong_kong');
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
INSERT INTO "scores" VALUES(1,1,0,1,1,0,6);
INSERT INTO "scores" VALUES(1,1,1,2,1,3,-3);
INSERT INTO "scores" VALUES(1,1,2,3,1,1,-1);
INSERT INTO "scores" VALUES(1,1,3,4,1,2,-2);
INSERT INTO "scores" VALUES(2,1,0,1,1,4,-4);
INSERT INTO "scores" VALUES(2,1,1,2,1,0,5);
INSERT INTO "scores" VALUES(2,1,2,NULL,0,1,-1);
INSERT INTO "scores" VALUES(3,1,0,5,1,0,6);
INSERT INTO "scores" VALUES(3,1,1,NULL,0,3,-3);
INSERT INTO "scores" VALUES(3,1,2,NULL,0,1,-1);
INSERT INTO "scores" VALUES(3,1,3,NULL,0,2,-2);
INSERT INTO "scores" VALUES(5,1,0,6,1,7,-7);
INSERT INTO "scores" VALUES(5,1,1,7,1,16,-16);
INSERT INTO "scores" VALUES(5,1,2,8,1,7,-7);
INSERT INTO "scores" VALUES(5,1,3,9,1,0,30);
CREATE TABLE showings (
	chat_id INTEGER NOT NULL, 
	table_id INTEGER NOT NULL, 
	CONSTRAINT pk_showings PRIMARY KEY (chat_id, table_id), 
	CONSTRAINT fk_showings_chat_id FOREIGN KEY(chat_id) REFERENCES chats (id) ON DELETE CASCADE, 
	CONSTRAINT fk_showings_table_id FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
INSERT INTO "showings" VALUES(1,1);
INSERT INTO "showings" VALUES(1,2);
INSERT INTO "showings" VALUES(2,4);
INSERT INTO "showings" VALUES(3,5);
INSERT INTO "showings" VALUES(3,6);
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
	ended_at DOUBLE, idle BOOLEAN DEFAULT 0 NOT NULL, preset TEXT DEFAULT 'tiantian' NOT NULL, 
	CONSTRAINT fk_tables_rematch_of FOREIGN KEY(rematch_of) REFERENCES tables (id) ON DELETE SET NULL, 
	CONSTRAINT uq_tables_code UNIQUE (code), 
	CONSTRAINT uq_tables_rematch_of UNIQUE (rematch_of)
);
INSERT INTO "tables" VALUES(1,51,'{"format":2,"practice":false,"code":"JSQB8Y6Z","options":{"players":4,"first_lead":"every_deal","scoring":"regular","cap":30,"cap_on":"penalty","deals":1,"must_beat":true,"last_card_rule":true,"clock":null,"level":"normal","hints":false},"since":1800000038.5209985,"seats":[{"person":1,"control":"player","chat_id":1,"occasion":51,"acted_at":1800000038.5209985,"touched":51},{"person":2,"control":"player","chat_id":1,"occasion":51,"acted_at":1800000029.514999,"touched":51},{"person":3,"control":"player","chat_id":1,"occasion":51,"acted_at":1800000019.0079994,"touched":51},{"person":4,"control":"player","chat_id":1,"occasion":51,"acted_at":1800000031.0159988,"touched":51}],"boards":[{"chat":1,"occasion":51}],"deal":{"hands":["4D 5C 5H 6S 7D 8C 9C 9S JH KD AS 2D 3C","4C 4H 5D 6D 6C 7C 8H TD TH JS QC 2S 3H","4S 5S 6H 7H 7S 8D 8S 9D 9H JD QD KC AD","TC TS JC QH QS KH KS AC AH 2C 2H 3D 3S"],"moves":["4D 5C 6S 7D 8C","4C 5D 6D 7C 8H","4S 5S 6H 7H 8S","TC JC QH KH AC","pass","pass","8D 9D JD QD AD","pass","pass","pass","7S","TS","JH","JS","KC","3S","pass","pass","pass","2C 2H","pass","pass","pass","QS","KD","3H","pass","pass","pass","TD TH","pass","pass","pass","2S","pass","3D","3C","pass","pass","pass","AS","pass","pass","pass","2D","pass","pass","pass","9C 9S","pass","pass","pass","5H"],"leader":null},"deals_over":1,"host_id":1,"host_acted_at":1800000038.5209985,"rated":true,"turn_began_at":1800000038.5209985,"counted_from":1800000037.0199986,"prompted_at":1800000037.0199986,"ending":"finished"}',NULL,NULL,0,1,NULL,NULL,'finished',1.80000003852099847798e+09,0,'tiantian');
INSERT INTO "tables" VALUES(2,31,'{"format":2,"practice":false,"code":"VFWP7D3P","options":{"players":3,"first_lead":"first_deal","scoring":"regular","cap":100,"cap_on":"penalty","deals":3,"must_beat":true,"last_card_rule":true,"clock":null,"level":"normal","hints":false},"since":1800000074.5359974,"seats":[{"person":1,"control":"player","chat_id":1,"occasion":27,"acted_at":1800000074.5359974,"touched":29},{"person":2,"control":"player","chat_id":1,"occasion":24,"acted_at":1800000071.5359974,"touched":26},{"person":null,"control":"computer","spare":true,"occasion":24,"touched":24}],"boards":[{"chat":1,"occasion":24}],"deal":{"hands":["4C 5C 5H 7H 7S 8H 9C TC TH JD JC QH QS","4D 4H 5S 6H 6S 7D 8S 9D JH JS QC KD KC","4S 5D 6D 6C 7C 8D 8C 9H 9S TD TS QD KS"],"moves":["5S 6H 7D 8S 9D","6C 7C 8C 9H TS","4C 5C 9C TC JC","pass","pass"],"leader":1},"deals_over":1,"host_id":1,"host_acted_at":1800000074.5359974,"turn_began_at":1800000074.5359974,"counted_from":1800000076.5349975,"prompted_at":1800000076.5349975}',1.80008647453599739075e+09,'VFWP7D3P',0,0,NULL,NULL,NULL,NULL,1,'tiantian');
INSERT INTO "tables" VALUES(3,25,'{"format":2,"practice":true,"code":"","options":{"players":4,"first_lead":"every_deal","scoring":"regular","cap":30,"cap_on":"penalty","deals":1,"must_beat":true,"last_card_rule":true,"clock":null,"level":"normal","hints":true},"since":1800000102.5489964,"seats":[{"person":5,"control":"player","occasion":25,"acted_at":1800000102.5489964,"touched":25},{"person":null,"control":"computer","spare":true,"occasion":25,"touched":25},{"person":null,"control":"computer","spare":true,"occasion":25,"touched":25},{"person":null,"control":"computer","spare":true,"occasion":25,"touched":25}],"boards":[],"deal":{"hands":["4D 5C 5H 6S 7D 8C 9C 9S JH KD AS 2D 3C","4C 4H 5D 6D 6C 7C 8H TD TH JS QC 2S 3H","4S 5S 6H 7H 7S 8D 8S 9D 9H JD QD KC AD","TC TS JC QH QS KH KS AC AH 2C 2H 3D 3S"],"moves":["4D 5C 6S 7D 8C","4C 5D 6D 7C 8H","4S 5S 6H 7H 8S","TC JC QH KH AC","pass","pass","8D 9D JD QD AD","pass","pass","pass","7S","TS","JH","JS","KC","3S","pass","pass","pass","2C 2H","pass","pass","pass","QS","KD","3H","pass","pass","pass","TD TH","pass","pass","pass","2S","pass","3D","3C","pass","pass","pass","AS","pass","pass","pass","2D","pass","pass","pass","9C 9S","pass","pass","pass","5H"],"leader":null},"deals_over":1,"host_id":5,"host_acted_at":1800000102.5489964,"turn_began_at":1800000102.5489964,"counted_from":1800000102.5489964,"ending":"finished"}',NULL,NULL,1,0,NULL,NULL,'finished',1.80000010254899644847e+09,0,'tiantian');
INSERT INTO "tables" VALUES(4,2,'{"format":2,"practice":false,"code":"Q8VZ5UQN","options":{"players":4,"first_lead":"every_deal","scoring":"regular","cap":50,"cap_on":"penalty","deals":null,"must_beat":true,"last_card_rule":true,"clock":60,"level":"normal","hints":false},"since":1800000105.5499964,"seats":[{"person":5,"control":"player","chat_id":2,"occasion":1,"touched":1}],"boards":[{"chat":2,"occasion":1}],"deal":null,"deals_over":0,"host_id":5,"host_acted_at":1800000105.5499964,"turn_began_at":1800000105.5499964,"counted_from":1800000105.5499964}',1.800001905549996376e+09,'Q8VZ5UQN',0,0,NULL,NULL,NULL,NULL,1,'tiantian');
INSERT INTO "tables" VALUES(5,52,'{"format":2,"practice":false,"code":"NEH7WW4M","options":{"players":4,"first_lead":"every_deal","scoring":"regular","cap":30,"cap_on":"penalty","deals":1,"must_beat":false,"last_card_rule":true,"ranks":"2_high","straights":"hong_kong","flushes":"by_rank","straight_flushes":"by_run","clock":null,"level":"normal","hints":false,"preset":"hong_kong"},"since":1800000110.0,"seats":[{"person":6,"control":"player","chat_id":3,"sat_at":1800000110.0,"occasion":52,"acted_at":1800000110.0,"touched":52},{"person":7,"control":"player","sat_at":1800000110.0,"occasion":52,"acted_at":1800000110.0,"touched":52},{"person":8,"control":"player","sat_at":1800000110.0,"occasion":52,"acted_at":1800000110.0,"touched":52},{"person":9,"control":"player","sat_at":1800000110.0,"occasion":52,"acted_at":1800000110.0,"touched":52}],"boards":[{"chat":3,"occasion":52}],"deal":{"hands":["3C 4D 5C 5H 6S 7D 8C 9C 9S JH KD AS 2D","3H 4C 4H 5D 6D 6C 7C 8H TD TH JS QC 2S","4S 5S 6H 7H 7S 8D 8S 9D 9H JD QD KC AD","3D 3S TC TS JC QH QS KH KS AC AH 2C 2H"],"moves":["3D","3C","3H","4S","TC","JH","JS","QD","QH","KD","2S","pass","pass","pass","4C","5S","TS","AS","pass","pass","2C","pass","pass","pass","3S","4D","4H","6H","JC","2D","pass","pass","2H","pass","pass","pass","QS","pass","pass","KC","KH","pass","pass","AD","AC","pass","pass","pass","KS","pass","pass","pass","AH"],"leader":null},"deals_over":1,"opened_at":1800000110.0,"host_id":6,"host_acted_at":1800000110.0,"rated":true,"deal_began_at":1800000110.0,"wait_seed":"e27a2d6917c49187","turn_began_at":1800000110.0,"counted_from":1800000110.0,"ending":"finished"}',NULL,NULL,0,1,NULL,NULL,'finished',1800000110.0,0,'hong_kong');
INSERT INTO "tables" VALUES(6,12,'{"format":2,"practice":false,"code":"YW7G7BSA","options":{"players":4,"first_lead":"every_deal","scoring":"regular","cap":30,"cap_on":"penalty","deals":1,"must_beat":false,"last_card_rule":true,"ranks":"2_high","suits":"CDHS","straights":"taiwan","flushes":"none","straight_flushes":"by_run","bombs":true,"pass_locks":true,"multipliers":"10","twos":"each","clock":null,"level":"normal","hints":false,"preset":"taiwan"},"since":1800000110.0,"seats":[{"person":6,"control":"player","chat_id":3,"sat_at":1800000110.0,"occasion":6,"acted_at":1800000110.0,"touched":11},{"person":7,"control":"player","sat_at":1800000110.0,"occasion":7,"acted_at":1800000110.0,"touched":12},{"person":8,"control":"player","sat_at":1800000110.0,"occasion":8,"acted_at":1800000110.0,"touched":12},{"person":9,"control":"player","sat_at":1800000110.0,"occasion":9,"acted_at":1800000110.0,"touched":10}],"boards":[{"chat":3,"occasion":6}],"deal":{"hands":["3C 4D 5C 5H 6S 7D 8C 9C 9S JH KD AS 2D","3H 4C 4H 5D 6C 6D 7C 8H TD TH JS QC 2S","4S 5S 6H 7H 7S 8D 8S 9D 9H JD QD KC AD","3D 3S TC TS JC QH QS KH KS AC AH 2C 2H"],"moves":["3C","3H","4S","TC","JH","JS"],"leader":null},"deals_over":0,"opened_at":1800000110.0,"host_id":6,"host_acted_at":1800000110.0,"sitting_id":5,"rated":true,"deal_began_at":1800000110.0,"wait_seed":"c87f8f8f8eff3fdc","turn_began_at":1800000110.0,"deadline":1800000230.0,"counted_from":1800000110.0}',1800000230.0,'YW7G7BSA',0,0,5,5,NULL,NULL,0,'taiwan');
CREATE INDEX ix_heard_at ON heard (at);
CREATE INDEX ix_tables_due_at ON tables (due_at);
CREATE INDEX ix_tables_sitting_id ON tables (sitting_id);
CREATE INDEX ix_chats_table_id ON chats (table_id);
CREATE INDEX ix_people_practice_id ON people (practice_id);
CREATE INDEX ix_people_table_id ON people (table_id);
CREATE INDEX ix_scores_person_id ON scores (person_id);
CREATE INDEX ix_showings_table_id ON showings (table_id);
CREATE INDEX ix_attendance_table_id ON attendance (table_id);
CREATE INDEX ix_tables_idle ON tables (idle, due_at);
CREATE INDEX ix_chats_former_channel_id ON chats (former_channel_id);
CREATE INDEX ix_ratings_person_id ON ratings (person_id);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('people',9);
INSERT INTO "sqlite_sequence" VALUES('chats',3);
INSERT INTO "sqlite_sequence" VALUES('tables',6);
COMMIT;
