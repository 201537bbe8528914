CREATE TABLE `league_days` (
	`player_id` text NOT NULL,
	`day` integer NOT NULL,
	`played` integer NOT NULL,
	`won` integer NOT NULL,
	`points` integer NOT NULL,
	PRIMARY KEY(`player_id`, `day`),
	FOREIGN KEY (`player_id`) REFERENCES `players`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
INSERT INTO `league_days`
SELECT `player_id`, `played_at` - `played_at` % 86400000, count(*), sum(`is_win`), sum(`merit`)
FROM `feats` WHERE `contest` = 'show' GROUP BY 1, 2;
--> statement-breakpoint
CREATE TRIGGER `league_gains` AFTER INSERT ON `feats` WHEN NEW.`contest` = 'show' BEGIN
	INSERT INTO `league_days` VALUES (NEW.`player_id`, NEW.`played_at` - NEW.`played_at` % 86400000, 1, NEW.`is_win`, NEW.`merit`)
	ON CONFLICT DO UPDATE SET `played` = `played` + 1, `won` = `won` + NEW.`is_win`, `points` = `points` + NEW.`merit`;
END;
--> statement-breakpoint
CREATE TRIGGER `league_loses` AFTER DELETE ON `feats` WHEN OLD.`contest` = 'show' BEGIN
	UPDATE `league_days` SET `played` = `played` - 1, `won` = `won` - OLD.`is_win`, `points` = `points` - OLD.`merit`
	WHERE `player_id` = OLD.`player_id` AND `day` = OLD.`played_at` - OLD.`played_at` % 86400000;
END;
--> statement-breakpoint
CREATE TRIGGER `league_moves` AFTER UPDATE ON `feats` WHEN NEW.`contest` = 'show' BEGIN
	UPDATE `league_days` SET `played` = `played` - 1, `won` = `won` - OLD.`is_win`, `points` = `points` - OLD.`merit`
	WHERE `player_id` = OLD.`player_id` AND `day` = OLD.`played_at` - OLD.`played_at` % 86400000;
	INSERT INTO `league_days` VALUES (NEW.`player_id`, NEW.`played_at` - NEW.`played_at` % 86400000, 1, NEW.`is_win`, NEW.`merit`)
	ON CONFLICT DO UPDATE SET `played` = `played` + 1, `won` = `won` + NEW.`is_win`, `points` = `points` + NEW.`merit`;
END;
