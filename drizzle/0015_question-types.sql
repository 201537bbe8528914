ALTER TABLE `questions` ADD `type` text;--> statement-breakpoint
ALTER TABLE `questions` ADD `marks` integer;--> statement-breakpoint
ALTER TABLE `questions` ADD `parts` text;