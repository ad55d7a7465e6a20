CREATE TABLE `map_parts` (
	`guild_id` text NOT NULL,
	`id` text NOT NULL,
	`body` blob NOT NULL,
	PRIMARY KEY(`id`, `guild_id`)
);
--> statement-breakpoint
CREATE INDEX `map_parts_by_guild` ON `map_parts` (`guild_id`);