CREATE TABLE `pictures` (
	`hash` text PRIMARY KEY NOT NULL,
	`type` text NOT NULL,
	`stored_at` integer NOT NULL,
	`bytes` blob NOT NULL
);
--> statement-breakpoint
CREATE TABLE `snapshot_pictures` (
	`snapshot_hash` text NOT NULL,
	`picture_hash` text NOT NULL,
	PRIMARY KEY(`snapshot_hash`, `picture_hash`),
	FOREIGN KEY (`snapshot_hash`) REFERENCES `snapshots`(`hash`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
ALTER TABLE `questions` ADD `picture` text;