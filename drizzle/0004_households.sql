CREATE TABLE `encounters` (
	`play_id` text NOT NULL,
	`player_id` text NOT NULL,
	`question_id` text NOT NULL,
	`outcome` text NOT NULL,
	`at` integer NOT NULL,
	PRIMARY KEY(`play_id`, `player_id`, `question_id`),
	FOREIGN KEY (`play_id`) REFERENCES `plays`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`player_id`) REFERENCES `players`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `encounters_by_player` ON `encounters` (`player_id`,`question_id`);--> statement-breakpoint
CREATE TABLE `household_codes` (
	`household_id` text PRIMARY KEY NOT NULL,
	`code` text NOT NULL,
	FOREIGN KEY (`household_id`) REFERENCES `groups`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE UNIQUE INDEX `household_codes_code_unique` ON `household_codes` (`code`);--> statement-breakpoint
CREATE TABLE `members` (
	`player_id` text PRIMARY KEY NOT NULL,
	`portrait` text NOT NULL,
	`age` integer,
	`age_given_at` integer,
	`preferences` text NOT NULL,
	FOREIGN KEY (`player_id`) REFERENCES `players`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `play_codes` (
	`code` text PRIMARY KEY NOT NULL,
	`play_id` text NOT NULL,
	`role` text NOT NULL,
	`created_at` integer NOT NULL,
	FOREIGN KEY (`play_id`) REFERENCES `plays`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `play_codes_by_play` ON `play_codes` (`play_id`);