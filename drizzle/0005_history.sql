CREATE TABLE `feats` (
	`play_id` text NOT NULL,
	`player_id` text NOT NULL,
	`contest` text NOT NULL,
	`merit` integer,
	`is_win` integer NOT NULL,
	`played_at` integer NOT NULL,
	PRIMARY KEY(`play_id`, `player_id`, `contest`),
	FOREIGN KEY (`play_id`,`player_id`) REFERENCES `seats`(`play_id`,`player_id`) ON UPDATE cascade ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `feats_by_merit` ON `feats` (`player_id`,`contest`,`merit`,`played_at`,`is_win`);--> statement-breakpoint
CREATE INDEX `feats_by_time` ON `feats` (`player_id`,`played_at`,`play_id`);--> statement-breakpoint
CREATE INDEX `plays_by_time` ON `plays` (`group_id`,`standing`,`created_at`,`id`);