CREATE TABLE `papers` (
	`code` text PRIMARY KEY NOT NULL,
	`owner_id` text NOT NULL,
	`quiz_id` text NOT NULL,
	`hash` text NOT NULL,
	`title` text NOT NULL,
	`created_at` integer NOT NULL,
	`printed_at` integer,
	`picture_hashes` text NOT NULL,
	`dealt` text NOT NULL,
	FOREIGN KEY (`owner_id`) REFERENCES `accounts`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`quiz_id`) REFERENCES `quizzes`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE UNIQUE INDEX `papers_by_content` ON `papers` (`quiz_id`,`owner_id`,`hash`);--> statement-breakpoint
CREATE INDEX `papers_by_owner` ON `papers` (`owner_id`,`printed_at`,`created_at`);