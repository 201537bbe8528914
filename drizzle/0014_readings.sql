ALTER TABLE `questions` ADD `mark_as` text;--> statement-breakpoint
ALTER TABLE `questions` ADD `form` text;