CREATE TABLE `kept_rulings` (
	`number` integer PRIMARY KEY NOT NULL,
	`id` text NOT NULL,
	`question_id` text NOT NULL,
	`owner_id` text NOT NULL,
	`room_id` text NOT NULL,
	`asked_hash` text NOT NULL,
	`part` integer,
	`wording` text NOT NULL,
	`texts` text NOT NULL,
	`marks` integer NOT NULL,
	`out_of` integer NOT NULL,
	`ticks` text,
	`overrules_list` integer NOT NULL,
	`at` integer NOT NULL,
	FOREIGN KEY (`question_id`) REFERENCES `questions`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`owner_id`) REFERENCES `accounts`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`room_id`) REFERENCES `rooms`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE UNIQUE INDEX `kept_rulings_id_unique` ON `kept_rulings` (`id`);--> statement-breakpoint
CREATE INDEX `kept_rulings_by_question` ON `kept_rulings` (`question_id`,`owner_id`);--> statement-breakpoint
CREATE INDEX `kept_rulings_by_room` ON `kept_rulings` (`room_id`);