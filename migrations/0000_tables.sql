CREATE TABLE `channels` (
	`id` text PRIMARY KEY NOT NULL,
	`guild_id` text NOT NULL,
	`dms` text NOT NULL,
	`state` text NOT NULL,
	`entries` integer NOT NULL,
	`turn` integer NOT NULL,
	`undoable` integer NOT NULL,
	`undone` text NOT NULL
);
--> statement-breakpoint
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
CREATE UNIQUE INDEX `characters_by_name` ON `creatures` (`guild_id`,`owner_id`,`name_key`) WHERE owner_id is not null;--> statement-breakpoint
CREATE TABLE `definitions` (
	`guild_id` text NOT NULL,
	`id` text NOT NULL,
	`patch` text NOT NULL,
	PRIMARY KEY(`guild_id`, `id`)
);
--> statement-breakpoint
CREATE TABLE `guilds` (
	`id` text PRIMARY KEY NOT NULL,
	`editor_role` text,
	`revision` integer NOT NULL
);
--> statement-breakpoint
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
CREATE TABLE `outbox` (
	`id` integer PRIMARY KEY NOT NULL,
	`channel_id` text NOT NULL,
	`nonce` text NOT NULL,
	`message` text NOT NULL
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
CREATE INDEX `prompts_by_user` ON `prompts` (`channel_id`,`user_id`,`at`);