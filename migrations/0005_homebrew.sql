CREATE TABLE `homebrew` (
	`guild_id` text NOT NULL,
	`owner_id` text NOT NULL,
	`name_key` text NOT NULL,
	`name` text NOT NULL,
	`kind` text NOT NULL,
	`body` text NOT NULL,
	PRIMARY KEY(`owner_id`, `guild_id`, `name_key`)
);
--> statement-breakpoint
CREATE INDEX `homebrew_by_guild` ON `homebrew` (`guild_id`);