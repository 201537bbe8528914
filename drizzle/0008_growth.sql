CREATE TABLE `met_counts` (
	`player_id` text NOT NULL,
	`quiz_id` text NOT NULL,
	`count` integer NOT NULL,
	PRIMARY KEY(`player_id`, `quiz_id`),
	FOREIGN KEY (`player_id`) REFERENCES `players`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`quiz_id`) REFERENCES `quizzes`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `met_counts_by_quiz` ON `met_counts` (`quiz_id`);--> statement-breakpoint
DROP INDEX `encounters_by_player`;--> statement-breakpoint
CREATE INDEX `encounters_by_question` ON `encounters` (`question_id`,`player_id`,`outcome`,`at`);--> statement-breakpoint
CREATE INDEX `encounters_by_player` ON `encounters` (`player_id`,`outcome`,`question_id`,`at`);--> statement-breakpoint
DROP INDEX `plays_by_standing`;--> statement-breakpoint
CREATE INDEX `plays_by_standing` ON `plays` (`standing`,`created_at`);--> statement-breakpoint
DROP INDEX `quizzes_by_owner`;--> statement-breakpoint
CREATE INDEX `quizzes_by_owner` ON `quizzes` (`owner_id`,"name" collate nocase,`id`);
--> statement-breakpoint
INSERT INTO `met_counts`
SELECT `player_id`, `quiz_id`, count(DISTINCT `question_id`)
FROM `encounters` JOIN `questions` ON `id` = `question_id` AND `deleted_at` IS NULL GROUP BY 1, 2;
--> statement-breakpoint
CREATE TRIGGER `met_gains_encounter` AFTER INSERT ON `encounters` BEGIN
	INSERT INTO `met_counts`
	SELECT NEW.`player_id`, `quiz_id`, 1 FROM `questions` WHERE `id` = NEW.`question_id` AND `deleted_at` IS NULL
	AND NOT EXISTS (SELECT 1 FROM `encounters` WHERE `question_id` = NEW.`question_id` AND `player_id` = NEW.`player_id` AND `rowid` <> NEW.`rowid`)
	ON CONFLICT DO UPDATE SET `count` = `count` + 1;
END;
--> statement-breakpoint
CREATE TRIGGER `met_loses_encounter` AFTER DELETE ON `encounters` BEGIN
	UPDATE `met_counts` SET `count` = `count` - 1
	WHERE `player_id` = OLD.`player_id` AND `quiz_id` = (SELECT `quiz_id` FROM `questions` WHERE `id` = OLD.`question_id` AND `deleted_at` IS NULL)
	AND NOT EXISTS (SELECT 1 FROM `encounters` WHERE `question_id` = OLD.`question_id` AND `player_id` = OLD.`player_id`);
END;
--> statement-breakpoint
CREATE TRIGGER `met_moves_encounter` AFTER UPDATE OF `player_id` ON `encounters` WHEN NEW.`player_id` <> OLD.`player_id` BEGIN
	UPDATE `met_counts` SET `count` = `count` - 1
	WHERE `player_id` = OLD.`player_id` AND `quiz_id` = (SELECT `quiz_id` FROM `questions` WHERE `id` = OLD.`question_id` AND `deleted_at` IS NULL)
	AND NOT EXISTS (SELECT 1 FROM `encounters` WHERE `question_id` = OLD.`question_id` AND `player_id` = OLD.`player_id`);
	INSERT INTO `met_counts`
	SELECT NEW.`player_id`, `quiz_id`, 1 FROM `questions` WHERE `id` = NEW.`question_id` AND `deleted_at` IS NULL
	AND NOT EXISTS (SELECT 1 FROM `encounters` WHERE `question_id` = NEW.`question_id` AND `player_id` = NEW.`player_id` AND `rowid` <> NEW.`rowid`)
	ON CONFLICT DO UPDATE SET `count` = `count` + 1;
END;
--> statement-breakpoint
CREATE TRIGGER `met_gains_question` AFTER INSERT ON `questions` BEGIN
	INSERT INTO `met_counts`
	SELECT DISTINCT `player_id`, NEW.`quiz_id`, 1 FROM `encounters` WHERE `question_id` = NEW.`id` AND NEW.`deleted_at` IS NULL
	ON CONFLICT DO UPDATE SET `count` = `count` + 1;
END;
--> statement-breakpoint
CREATE TRIGGER `met_loses_question` AFTER DELETE ON `questions` BEGIN
	UPDATE `met_counts` SET `count` = `count` - 1
	WHERE `quiz_id` = OLD.`quiz_id` AND OLD.`deleted_at` IS NULL AND `player_id` IN (SELECT `player_id` FROM `encounters` WHERE `question_id` = OLD.`id`);
END;
--> statement-breakpoint
CREATE TRIGGER `met_moves_question` AFTER UPDATE OF `quiz_id`, `deleted_at` ON `questions`
WHEN NEW.`quiz_id` <> OLD.`quiz_id` OR NEW.`deleted_at` IS NOT OLD.`deleted_at` BEGIN
	UPDATE `met_counts` SET `count` = `count` - 1
	WHERE `quiz_id` = OLD.`quiz_id` AND OLD.`deleted_at` IS NULL AND `player_id` IN (SELECT `player_id` FROM `encounters` WHERE `question_id` = OLD.`id`);
	INSERT INTO `met_counts`
	SELECT DISTINCT `player_id`, NEW.`quiz_id`, 1 FROM `encounters` WHERE `question_id` = NEW.`id` AND NEW.`deleted_at` IS NULL
	ON CONFLICT DO UPDATE SET `count` = `count` + 1;
END;
