BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0001');
CREATE TABLE classes (
	id VARCHAR(32) NOT NULL, 
	teacher_id VARCHAR(32), 
	host VARCHAR(64), 
	room VARCHAR(32) NOT NULL, 
	name TEXT NOT NULL, 
	passwords BOOLEAN NOT NULL, 
	keep_days INTEGER NOT NULL, 
	"plan" JSON NOT NULL, 
	lesson JSON NOT NULL, 
	created_at DOUBLE NOT NULL, 
	CONSTRAINT pk_classes PRIMARY KEY (id), 
	CONSTRAINT fk_classes_teacher_id FOREIGN KEY(teacher_id) REFERENCES teachers (id) ON DELETE CASCADE, 
	CONSTRAINT uq_classes_room UNIQUE (room)
);
INSERT INTO "classes" VALUES('351b88934a205cdd','bdbecf14aa0bbfa7',NULL,'033bd3649b6364b3','3B',0,365,'{"game": "war", "options": {"variant": "addition"}, "highest": 10, "practice": false, "pictures": false, "pairing": "chance"}','{"stage": "playing", "started_at": 1798191463.6943762, "paused": false, "resumed_at": 0, "locked": false, "games": 1, "number": null}',1.79819146366059565544e+09);
CREATE TABLE codes (
	code VARCHAR(16) NOT NULL, 
	kind VARCHAR(16) NOT NULL, 
	target VARCHAR(64) NOT NULL, 
	expires_at DOUBLE, 
	CONSTRAINT pk_codes PRIMARY KEY (code)
);
INSERT INTO "codes" VALUES('WDHRBH','challenge','de9cf7603ce8e085',1.79879626315013551709e+09);
INSERT INTO "codes" VALUES('CGWNNH','room','033bd3649b6364b3',NULL);
CREATE TABLE events (
	game_id VARCHAR(32) NOT NULL, 
	place INTEGER NOT NULL, 
	command_id VARCHAR(64), 
	seat INTEGER NOT NULL, 
	action TEXT NOT NULL, 
	spent_ms INTEGER NOT NULL, 
	at DOUBLE NOT NULL, 
	CONSTRAINT pk_events PRIMARY KEY (game_id, place), 
	CONSTRAINT fk_events_game_id FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE, 
	CONSTRAINT uq_events_game_id_command_id UNIQUE (game_id, command_id)
);
INSERT INTO "events" VALUES('b932b4e0fd65846c',1,'b22f80d51663409b95b955e01f4e30e0',1,'d',1500,1.79819146311214852337e+09);
INSERT INTO "events" VALUES('b932b4e0fd65846c',2,'4903adccb6334e6a9acf9962d28b2093',1,'d',1500,1798191463.12124);
INSERT INTO "events" VALUES('b932b4e0fd65846c',3,'3a7c8f83efdc43e3806d35d9f98ca2c0',1,'undo',1500,1.79819146312789654735e+09);
INSERT INTO "events" VALUES('b932b4e0fd65846c',4,'bee4248068fe4846932ef0721c8c4ec0',1,'redo',1500,1.79819146313463091853e+09);
INSERT INTO "events" VALUES('b932b4e0fd65846c',5,'b617cc87890d422d8d2ffa80cf076fd1',1,'hint',1500,1.79819146314072155954e+09);
INSERT INTO "events" VALUES('ae2151397618670e',1,'47dbe800b841491abaf8ea8b1b4b2522',1,'s-w1',0,1.7981914631654057503e+09);
INSERT INTO "events" VALUES('ae2151397618670e',2,'db8bd6de1329401783367eeeedd39a8b',1,'s-w2',0,1.79819146317304277412e+09);
INSERT INTO "events" VALUES('ae2151397618670e',3,'92fbcea7bef64189a287fe1496391625',1,'restart',0,1.79819146317976617808e+09);
INSERT INTO "events" VALUES('ae2151397618670e',4,'f246be89b4004a0ba1100c11c1a52adb',1,'s-w3',0,1.79819146318635940547e+09);
INSERT INTO "events" VALUES('268749e5d0c2b30a',1,NULL,2,'back',0,1.79819146320554900169e+09);
INSERT INTO "events" VALUES('268749e5d0c2b30a',2,'6d280f429c3f40f194cca95823e8bd56',1,'answer 99',0,1.79819146336033654212e+09);
INSERT INTO "events" VALUES('268749e5d0c2b30a',3,'cf1eebf66a1f4a9e87bc81c2b6eb3044',1,'answer 15',0,1.79819146337648296356e+09);
INSERT INTO "events" VALUES('268749e5d0c2b30a',4,'753e70556bcd4573b935ab0aad2a6efc',2,'answer 11',0,1.79819146338872289658e+09);
INSERT INTO "events" VALUES('268749e5d0c2b30a',5,'924e2e41bc924250afdce4a97fe7dd0d',1,'point 1',0,1.79819146340065813063e+09);
INSERT INTO "events" VALUES('268749e5d0c2b30a',6,'82e169cc673d40329fcf7e27a01a9b1c',2,'answer 9',0,1.79819146341394782073e+09);
INSERT INTO "events" VALUES('268749e5d0c2b30a',7,'7300695f87df4aa3b7e4e46e6dfec89c',1,'answer 9',0,1.7981914634262914658e+09);
INSERT INTO "events" VALUES('268749e5d0c2b30a',8,'808314576d5840f6b3fc083ae1b5de94',2,'point tie',0,1.79819146343950939182e+09);
INSERT INTO "events" VALUES('268749e5d0c2b30a',9,'63b2ab7aab6249ae85bb9815b2434666',1,'answer 8',0,1.79819146345171594616e+09);
INSERT INTO "events" VALUES('268749e5d0c2b30a',10,'f7ef7abaabc843c989a1ee93e030a93c',2,'answer 7',0,1.79819146346624445919e+09);
INSERT INTO "events" VALUES('639d76df7b747bde',1,'a62aead036c54a4e9e633b80bc254e85',1,'answer 99',0,1.798191463822876215e+09);
INSERT INTO "events" VALUES('639d76df7b747bde',2,'43fee6e980ee4b399ea46142ea97106f',1,'answer 6',0,1.7981914638554997444e+09);
INSERT INTO "events" VALUES('639d76df7b747bde',3,'0ee1a8533f6143e9b3d521d294904cd9',2,'answer 8',0,1.7981914638845508099e+09);
INSERT INTO "events" VALUES('639d76df7b747bde',4,'fa7129edfa714db2b3a8fcde05e3b15d',1,'point 2',0,1.79819146393071293828e+09);
INSERT INTO "events" VALUES('639d76df7b747bde',5,'dda52b546f154242b2e1ebc6c149b57b',2,'answer 9',0,1.79819146397244572638e+09);
INSERT INTO "events" VALUES('639d76df7b747bde',6,'1625c342b03b4c2491f6c0773f2c21ee',1,'answer 3',0,1.79819146401011276245e+09);
INSERT INTO "events" VALUES('639d76df7b747bde',7,'85aff3015cfc40a09bc17187d24636f7',2,'point 2',0,1.79819146405202865595e+09);
CREATE TABLE games (
	id VARCHAR(32) NOT NULL, 
	kind VARCHAR(32) NOT NULL, 
	rules_version INTEGER NOT NULL, 
	options JSON NOT NULL, 
	deal TEXT NOT NULL, 
	number BIGINT, 
	setup JSON NOT NULL, 
	summary JSON NOT NULL, 
	created_at DOUBLE NOT NULL, 
	opened_at DOUBLE NOT NULL, 
	length INTEGER NOT NULL, 
	profile_id VARCHAR(32), 
	class_id VARCHAR(32), 
	pupil_id VARCHAR(32), 
	challenge VARCHAR(32), 
	CONSTRAINT pk_games PRIMARY KEY (id), 
	CONSTRAINT fk_games_profile_id FOREIGN KEY(profile_id) REFERENCES profiles (id) ON DELETE CASCADE, 
	CONSTRAINT fk_games_class_id FOREIGN KEY(class_id) REFERENCES classes (id) ON DELETE CASCADE, 
	CONSTRAINT fk_games_pupil_id FOREIGN KEY(pupil_id) REFERENCES pupils (id) ON DELETE CASCADE
);
INSERT INTO "games" VALUES('b932b4e0fd65846c','klondike',1,'{"draw": 1, "passes": null, "scoring": "standard"}','TD 6H 2H 9S 6S 7S JC 4D 7C TS KH TH AH 3C 2S 4S 5D 6D 2D KS 7D 6C KC AC QS 3H 9H AD 3S AS QC 8H TC JH 8D 2C 3D JD QD 7H 8C JS 9C KD 4C 5H 5S 4H 5C 9D 8S QH',101,'{"daily": null, "guided": false, "timed": false, "winnable": false, "grade": null}','{"started": true, "won": false, "lost": false, "moves": 2, "home": 0, "seconds": 7, "score": 0, "hints": 1, "peeked": false}',1.79819146309815955158e+09,1.79819146314072155954e+09,5,'84f4240c8862a168',NULL,NULL,'de9cf7603ce8e085');
INSERT INTO "games" VALUES('ae2151397618670e','calculation',1,'{"piles": 3, "starters": true, "must_play": false}','KD 6C 2D TS QC AD 5D 5C 7D 2S 7H 3D TH 6D 8D KC 8C 9H AC 9D 8H 4S 6H JD 9C QH 4C 5H 5S KS TD JS 3S 7S 9S TC QS 3H 2C 8S JC JH AH 7C QD 4H 6S KH',7,'{"daily": null, "guided": false, "timed": false, "winnable": false, "grade": null}','{"started": true, "won": false, "lost": false, "moves": 1, "home": 4, "seconds": 0, "score": null, "hints": 0, "peeked": false}',1.79819146315820550916e+09,1.79819146318635940547e+09,4,'84f4240c8862a168',NULL,NULL,NULL);
INSERT INTO "games" VALUES('268749e5d0c2b30a','war',1,'{"variant": "addition", "players": 2, "hand": null, "deck": "standard", "ops": "anything", "ending": "short", "answers": "practice", "compare": true, "trumps": false}','TS 5H 3D 6S 8H 7D AS 7H 3H 6C TH AC 4C 6D 5C 9D AD 5D 4S 2C 2H 2D 9H TD 5S 3C 9S 9C AH 8C 8D 2S 8S 7C 6H 4D 4H TC 7S 3S
7D 4H 3C 6H 6D 4S 6S AH AC TH TD 3S 5H 4C TC 5S 8C 2H 7C TS 2S 3H 9H 9D 4D 5C 2D 6C 8S 5D AD 7H 3D 8D AS 8H 7S 9S 2C 9C',1,'{"seats": [{"picture": "owl", "profile": "84f4240c8862a168", "computer": null, "pictures": false, "extra": false, "remote": false, "pupil": null}, {"picture": "fox", "profile": "4947627f8aefe313", "computer": null, "pictures": false, "extra": false, "remote": true, "pupil": null}], "highest": 10, "practice": false}','{"over": false, "skirmish": 2, "due": [1], "misses": [0, 0], "away": [], "tries": [[1, "working out", "5 10", false, null], [2, "working out", "4 7", true, null], [1, "comparing", "", true, null], [2, "working out", "3 6", true, null], [1, "working out", "3 6", true, null], [2, "comparing", "", true, null], [1, "working out", "1 7", true, null], [2, "working out", "1 6", true, null]]}',1.79819146319408559799e+09,1.79819146346624445919e+09,10,'84f4240c8862a168',NULL,NULL,NULL);
INSERT INTO "games" VALUES('639d76df7b747bde','war',1,'{"variant": "addition", "players": 2, "hand": null, "deck": "standard", "ops": "anything", "ending": "count", "answers": "practice", "compare": true, "trumps": false}','3S 3C 2D AH 2C 4C 4D 5S 3D 4D 5D 3H 2H 2S 5C 3H 4S 5D 3C 3S AH 5H 4H 4H 4C 5C AC 2D 3D 5S AD 5H 2C 4S AD AC AS AS 2S 2H
4H 4D 4D 5S AD AS AD 4S 2H 5D 3C AC 5C 2C 2D AH 5S 3D 3H 3H 3S 5D 2H 2D AC 5H 3C AS 5C 2S 4C 3D 4C 2C 3S 4S AH 2S 5H 4H',NULL,'{"seats": [{"picture": "fox", "profile": null, "computer": null, "pictures": false, "extra": false, "remote": false, "pupil": "c4aa1ec649939615"}, {"picture": "owl", "profile": null, "computer": null, "pictures": false, "extra": false, "remote": false, "pupil": "1bca076216414f49"}], "highest": 5, "practice": false}','{"over": false, "skirmish": 3, "due": [1, 2], "misses": [0, 0], "away": [], "tries": []}',1.7981914637952139378e+09,1.79819146405202865595e+09,7,NULL,'351b88934a205cdd',NULL,NULL);
CREATE TABLE guests (
	profile_id VARCHAR(32) NOT NULL, 
	game_id VARCHAR(32) NOT NULL, 
	CONSTRAINT pk_guests PRIMARY KEY (profile_id, game_id), 
	CONSTRAINT fk_guests_profile_id FOREIGN KEY(profile_id) REFERENCES profiles (id) ON DELETE CASCADE, 
	CONSTRAINT fk_guests_game_id FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE
);
INSERT INTO "guests" VALUES('4947627f8aefe313','268749e5d0c2b30a');
CREATE TABLE households (
	browser VARCHAR(64) NOT NULL, 
	profile_id VARCHAR(32) NOT NULL, 
	chosen_at DOUBLE NOT NULL, 
	CONSTRAINT pk_households PRIMARY KEY (browser, profile_id), 
	CONSTRAINT fk_households_profile_id FOREIGN KEY(profile_id) REFERENCES profiles (id) ON DELETE CASCADE
);
INSERT INTO "households" VALUES('7589a715fd5b0642c8f17686630e2d9a02f5568d212049a00c7364c165964429','4a6a1919272ec6ea',1.79819146307639694216e+09);
INSERT INTO "households" VALUES('7589a715fd5b0642c8f17686630e2d9a02f5568d212049a00c7364c165964429','84f4240c8862a168',1.79819146307790613177e+09);
INSERT INTO "households" VALUES('d820e4059e5f57787a63d4e4f2a66d0a7ea2c70809a03ccf28dc9e45265899f9','4947627f8aefe313',1.79819146320172619816e+09);
CREATE TABLE profiles (
	id VARCHAR(32) NOT NULL, 
	name TEXT NOT NULL, 
	picture VARCHAR(16) NOT NULL, 
	settings JSON NOT NULL, 
	created_at DOUBLE NOT NULL, 
	CONSTRAINT pk_profiles PRIMARY KEY (id)
);
INSERT INTO "profiles" VALUES('4a6a1919272ec6ea','Fox','fox','{}',1.79819146307639694216e+09);
INSERT INTO "profiles" VALUES('84f4240c8862a168','Zoë','owl','{"theme": "dark", "clock": false, "score": true, "sequences": true, "auto_finish": false, "verdict": false, "chances": false, "lessons": ["kings"]}',1.79819146307789158815e+09);
INSERT INTO "profiles" VALUES('4947627f8aefe313','Fox','fox','{}',1.79819146320172619816e+09);
CREATE TABLE pupils (
	id VARCHAR(32) NOT NULL, 
	class_id VARCHAR(32) NOT NULL, 
	name TEXT NOT NULL, 
	label TEXT NOT NULL, 
	identifier TEXT, 
	password TEXT NOT NULL, 
	aids JSON NOT NULL, 
	browser VARCHAR(64), 
	game_id VARCHAR(32), 
	CONSTRAINT pk_pupils PRIMARY KEY (id), 
	CONSTRAINT fk_pupils_class_id FOREIGN KEY(class_id) REFERENCES classes (id) ON DELETE CASCADE
);
INSERT INTO "pupils" VALUES('c4aa1ec649939615','351b88934a205cdd','Ava Smith','Ava Sm.',NULL,'bee bear owl','{"highest": 5, "apart": ["4a088ef0f8758347"]}','7589a715fd5b0642c8f17686630e2d9a02f5568d212049a00c7364c165964429','639d76df7b747bde');
INSERT INTO "pupils" VALUES('1bca076216414f49','351b88934a205cdd','Ava Stone','Ava St.',NULL,'whale frog fox','{}','eade366a39716d48c3478071ae103243163d4bde4d2fe446d593a5584e2f62fe','639d76df7b747bde');
INSERT INTO "pupils" VALUES('4a088ef0f8758347','351b88934a205cdd','Ben Okafor','Ben',NULL,'whale bear bee','{"apart": ["c4aa1ec649939615"]}',NULL,NULL);
CREATE TABLE sightings (
	subject VARCHAR(32) NOT NULL, 
	at DOUBLE NOT NULL, 
	CONSTRAINT pk_sightings PRIMARY KEY (subject)
);
CREATE TABLE sign_ins (
	teacher_id VARCHAR(32) NOT NULL, 
	browser VARCHAR(64) NOT NULL, 
	ticket VARCHAR(64) NOT NULL, 
	expires_at DOUBLE NOT NULL, 
	CONSTRAINT pk_sign_ins PRIMARY KEY (teacher_id, browser), 
	CONSTRAINT fk_sign_ins_teacher_id FOREIGN KEY(teacher_id) REFERENCES teachers (id) ON DELETE CASCADE
);
INSERT INTO "sign_ins" VALUES('bdbecf14aa0bbfa7','7589a715fd5b0642c8f17686630e2d9a02f5568d212049a00c7364c165964429','ffd422b1febfaab022218629f1ded1129abc10067c5d5d6de048b9651b7eacae',1.79823466364894962309e+09);
CREATE TABLE strikes (
	subject VARCHAR(64) NOT NULL, 
	guess VARCHAR(32) NOT NULL, 
	at DOUBLE NOT NULL, 
	CONSTRAINT pk_strikes PRIMARY KEY (subject, guess)
);
CREATE TABLE teachers (
	id VARCHAR(32) NOT NULL, 
	login TEXT NOT NULL, 
	name TEXT NOT NULL, 
	password TEXT NOT NULL, 
	CONSTRAINT pk_teachers PRIMARY KEY (id), 
	CONSTRAINT uq_teachers_login UNIQUE (login)
);
INSERT INTO "teachers" VALUES('bdbecf14aa0bbfa7','ms bell','Ms Bell','$argon2id$v=19$m=65536,t=3,p=4$uxQY10nRgIEvHaATlvFopA$HtAGrrN76buNVUNhdDHwoGQ36M6t/k+QNJoMci/D2a8');
CREATE TABLE tries (
	game_id VARCHAR(32) NOT NULL, 
	place INTEGER NOT NULL, 
	pupil_id VARCHAR(32) NOT NULL, 
	at DOUBLE NOT NULL, 
	variant VARCHAR(32) NOT NULL, 
	skill VARCHAR(32) NOT NULL, 
	fact VARCHAR(32) NOT NULL, 
	is_right BOOLEAN NOT NULL, 
	mistake VARCHAR(32), 
	CONSTRAINT pk_tries PRIMARY KEY (game_id, place), 
	CONSTRAINT fk_tries_pupil_id FOREIGN KEY(pupil_id) REFERENCES pupils (id) ON DELETE CASCADE
);
INSERT INTO "tries" VALUES('639d76df7b747bde',1,'c4aa1ec649939615',1.79819146382285737989e+09,'addition','working out','3 3',0,NULL);
INSERT INTO "tries" VALUES('639d76df7b747bde',3,'1bca076216414f49',1.7981914638845329285e+09,'addition','working out','4 4',1,NULL);
INSERT INTO "tries" VALUES('639d76df7b747bde',4,'c4aa1ec649939615',1.79819146393070101739e+09,'addition','comparing','',1,NULL);
INSERT INTO "tries" VALUES('639d76df7b747bde',5,'1bca076216414f49',1.79819146397242164616e+09,'addition','working out','4 5',1,NULL);
INSERT INTO "tries" VALUES('639d76df7b747bde',6,'c4aa1ec649939615',1.79819146401010155678e+09,'addition','working out','1 2',1,NULL);
INSERT INTO "tries" VALUES('639d76df7b747bde',7,'1bca076216414f49',1.79819146405201101303e+09,'addition','comparing','',1,NULL);
CREATE INDEX ix_households_profile_id ON households (profile_id);
CREATE INDEX ix_sign_ins_ticket ON sign_ins (ticket);
CREATE INDEX ix_classes_teacher_id ON classes (teacher_id);
CREATE INDEX ix_classes_host ON classes (host);
CREATE INDEX ix_pupils_class_id ON pupils (class_id);
CREATE INDEX ix_pupils_browser ON pupils (browser);
CREATE INDEX ix_pupils_game_id ON pupils (game_id);
CREATE INDEX ix_games_profile_id ON games (profile_id);
CREATE INDEX ix_games_class_id ON games (class_id);
CREATE INDEX ix_games_pupil_id ON games (pupil_id);
CREATE INDEX ix_games_challenge ON games (challenge);
CREATE INDEX ix_guests_game_id ON guests (game_id);
CREATE INDEX ix_tries_pupil_id_at ON tries (pupil_id, at);
CREATE INDEX ix_codes_target ON codes (target);
COMMIT;
