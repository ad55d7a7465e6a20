CREATE TABLE `absences` (
	`guild_id` text NOT NULL,
	`user_id` text NOT NULL,
	`body` text NOT NULL,
	`proxy_id` text,
	`until` integer NOT NULL,
	PRIMARY KEY(`guild_id`, `user_id`)
);
--> statement-breakpoint
CREATE INDEX `absences_by_proxy` ON `absences` (`proxy_id`);--> statement-breakpoint
CREATE TABLE `boards` (
	`channel_id` text PRIMARY KEY NOT NULL,
	`guild_id` text NOT NULL,
	`wanted` integer NOT NULL,
	`message_id` text,
	`shown` integer NOT NULL
);
--> statement-breakpoint
CREATE TABLE `channels` (
	`id` text PRIMARY KEY NOT NULL,
	`guild_id` text NOT NULL,
	`dms` text NOT NULL,
	`members` text NOT NULL,
	`state` text NOT NULL,
	`entries` integer NOT NULL,
	`turn` integer NOT NULL,
	`undoable` integer NOT NULL,
	`clock` text NOT NULL,
	`undone` text NOT NULL
);
--> statement-breakpoint
CREATE INDEX `channels_by_guild` ON `channels` (`guild_id`);--> statement-breakpoint
CREATE TABLE `creatures` (
	`id` text PRIMARY KEY NOT NULL,
	`guild_id` text NOT NULL,
	`channel_id` text,
	`owner_id` text,
	`name_key` text NOT NULL,
	`body` text NOT NULL,
	`stamp` text NOT NULL
);
--> statement-breakpoint
CREATE INDEX `creatures_by_channel` ON `creatures` (`channel_id`);--> statement-breakpoint
CREATE INDEX `creatures_by_guild` ON `creatures` (`guild_id`);--> statement-breakpoint
CREATE UNIQUE INDEX `characters_by_name` ON `creatures` (`owner_id`,`guild_id`,`name_key`) WHERE owner_id is not null;--> statement-breakpoint
CREATE TABLE `definitions` (
	`guild_id` text NOT NULL,
	`id` text NOT NULL,
	`patch` text NOT NULL,
	PRIMARY KEY(`guild_id`, `id`)
);
--> statement-breakpoint
CREATE TABLE `erasures` (
	`id` text PRIMARY KEY NOT NULL,
	`channel_id` text NOT NULL,
	`entry` integer NOT NULL,
	`ids` text NOT NULL
);
--> statement-breakpoint
CREATE TABLE `guilds` (
	`id` text PRIMARY KEY NOT NULL,
	`editor_role` text,
	`revision` integer NOT NULL,
	`removed_at` integer
);
--> statement-breakpoint
CREATE INDEX `guilds_by_removal` ON `guilds` (`removed_at`);--> statement-breakpoint
CREATE TABLE `history` (
	`interaction_id` integer PRIMARY KEY NOT NULL,
	`channel_id` text NOT NULL,
	`entry` integer NOT NULL,
	`at` integer NOT NULL,
	`user_id` text NOT NULL,
	`command` text NOT NULL,
	`rolled` integer NOT NULL,
	`below` integer NOT NULL,
	`version` integer NOT NULL,
	`record` blob NOT NULL
);
--> statement-breakpoint
CREATE UNIQUE INDEX `history_by_channel` ON `history` (`channel_id`,`entry`);--> statement-breakpoint
CREATE TABLE `members` (
	`user_id` text NOT NULL,
	`channel_id` text NOT NULL,
	PRIMARY KEY(`user_id`, `channel_id`)
);
--> statement-breakpoint
CREATE INDEX `members_by_channel` ON `members` (`channel_id`);--> statement-breakpoint
CREATE TABLE `monsters` (
	`guild_id` text NOT NULL,
	`name_key` text NOT NULL,
	`name` text NOT NULL,
	`body` text NOT NULL,
	PRIMARY KEY(`guild_id`, `name_key`)
);
--> statement-breakpoint
CREATE TABLE `outbox` (
	`id` integer PRIMARY KEY NOT NULL,
	`channel_id` text NOT NULL,
	`nonce` text NOT NULL,
	`entry` integer NOT NULL,
	`reminder` text
);
--> statement-breakpoint
CREATE TABLE `prompts` (
	`id` text PRIMARY KEY NOT NULL,
	`channel_id` text NOT NULL,
	`user_id` text NOT NULL,
	`at` integer NOT NULL,
	`body` text NOT NULL
);
--> statement-breakpoint
CREATE INDEX `prompts_by_user` ON `prompts` (`channel_id`,`user_id`,`at`);--> statement-breakpoint
CREATE TABLE `timers` (
	`channel_id` text PRIMARY KEY NOT NULL,
	`guild_id` text NOT NULL,
	`wake_at` integer NOT NULL
);
--> statement-breakpoint
CREATE INDEX `timers_by_time` ON `timers` (`wake_at`);