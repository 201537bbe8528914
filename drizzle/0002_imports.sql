CREATE TABLE `imports` (
	`author_id` text NOT NULL,
	`id` text NOT NULL,
	`at` integer NOT NULL,
	`record` text NOT NULL,
	`undone` text,
	PRIMARY KEY(`author_id`, `id`),
	FOREIGN KEY (`author_id`) REFERENCES `accounts`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
ALTER TABLE `quizzes` ADD `stage` text;