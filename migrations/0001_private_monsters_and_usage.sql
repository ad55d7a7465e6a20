CREATE TABLE `usage` (
	`key` integer PRIMARY KEY NOT NULL,
	`stored` integer NOT NULL
);
--> statement-breakpoint
PRAGMA foreign_keys=OFF;--> statement-breakpoint
CREATE TABLE `__new_monsters` (
	`guild_id` text NOT NULL,
	`owner_id` text DEFAULT '' NOT NULL,
	`name_key` text NOT NULL,
	`name` text NOT NULL,
	`body` text NOT NULL,
	PRIMARY KEY(`owner_id`, `guild_id`, `name_key`)
);
--> statement-breakpoint
INSERT INTO `__new_monsters`("guild_id", "owner_id", "name_key", "name", "body") SELECT "guild_id", '', "name_key", "name", "body" FROM `monsters`;--> statement-breakpoint
DROP TABLE `monsters`;--> statement-breakpoint
ALTER TABLE `__new_monsters` RENAME TO `monsters`;--> statement-breakpoint
PRAGMA foreign_keys=ON;--> statement-breakpoint
CREATE INDEX `monsters_by_guild` ON `monsters` (`guild_id`);--> statement-breakpoint
ALTER TABLE `erasures` ADD `since` integer DEFAULT 0 NOT NULL;--> statement-breakpoint
CREATE INDEX `erasures_by_channel` ON `erasures` (`channel_id`);--> statement-breakpoint
ALTER TABLE `guilds` ADD `stored` integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE `members` ADD `since` integer DEFAULT 0 NOT NULL;