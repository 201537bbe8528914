CREATE TABLE `aliases` (
	`id` text PRIMARY KEY NOT NULL,
	`player_id` text NOT NULL,
	FOREIGN KEY (`player_id`) REFERENCES `players`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `aliases_by_player` ON `aliases` (`player_id`);--> statement-breakpoint
CREATE TABLE `seat_requests` (
	`id` text PRIMARY KEY NOT NULL,
	`room_id` text NOT NULL,
	`device_id` text NOT NULL,
	`name` text NOT NULL,
	`player_id` text,
	`number` integer NOT NULL,
	FOREIGN KEY (`room_id`) REFERENCES `rooms`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`player_id`) REFERENCES `players`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE UNIQUE INDEX `seat_requests_by_device` ON `seat_requests` (`room_id`,`device_id`);--> statement-breakpoint
ALTER TABLE `seat_devices` ADD `by_card` integer DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE `seat_devices` ADD `has_left` integer DEFAULT false NOT NULL;