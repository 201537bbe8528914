CREATE TABLE `__new_rooms` (
	`id` text PRIMARY KEY NOT NULL,
	`owner_id` text,
	`household_id` text,
	`name` text NOT NULL,
	`code` text NOT NULL,
	`screen_key` text NOT NULL,
	FOREIGN KEY (`id`) REFERENCES `plays`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`owner_id`) REFERENCES `accounts`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`household_id`) REFERENCES `groups`(`id`) ON UPDATE no action ON DELETE set null
);
--> statement-breakpoint
INSERT INTO `__new_rooms`("id", "owner_id", "name", "code", "screen_key") SELECT "id", "owner_id", "name", "code", "screen_key" FROM `rooms` ORDER BY rowid;--> statement-breakpoint
DROP TABLE `rooms`;--> statement-breakpoint
ALTER TABLE `__new_rooms` RENAME TO `rooms`;--> statement-breakpoint
CREATE UNIQUE INDEX `rooms_code_unique` ON `rooms` (`code`);--> statement-breakpoint
CREATE UNIQUE INDEX `rooms_screen_key_unique` ON `rooms` (`screen_key`);--> statement-breakpoint
CREATE INDEX `rooms_by_owner` ON `rooms` (`owner_id`);--> statement-breakpoint
CREATE INDEX `rooms_by_household` ON `rooms` (`household_id`);--> statement-breakpoint
ALTER TABLE `pupils` ADD `is_team` integer DEFAULT false NOT NULL;