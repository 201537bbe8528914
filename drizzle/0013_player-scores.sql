DROP TRIGGER `league_gains`;--> statement-breakpoint
DROP TRIGGER `league_loses`;--> statement-breakpoint
DROP TRIGGER `league_moves`;--> statement-breakpoint
DROP TRIGGER `met_gains_encounter`;--> statement-breakpoint
DROP TRIGGER `met_loses_encounter`;--> statement-breakpoint
DROP TRIGGER `met_moves_encounter`;--> statement-breakpoint
DROP TRIGGER `met_gains_question`;--> statement-breakpoint
DROP TRIGGER `met_loses_question`;--> statement-breakpoint
DROP TRIGGER `met_moves_question`;--> statement-breakpoint
DROP TABLE `league_days`;--> statement-breakpoint
DROP TABLE `met_counts`;--> statement-breakpoint
ALTER TABLE `feats` RENAME TO `player_scores`;--> statement-breakpoint
DROP INDEX `feats_by_merit`;--> statement-breakpoint
DROP INDEX `feats_by_time`;--> statement-breakpoint
CREATE INDEX `player_scores_by_merit` ON `player_scores` (`player_id`,`contest`,`merit`,`played_at`,`is_win`);--> statement-breakpoint
CREATE INDEX `player_scores_by_time` ON `player_scores` (`player_id`,`played_at`,`play_id`);
