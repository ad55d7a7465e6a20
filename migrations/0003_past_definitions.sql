CREATE TABLE `past_definitions` (
	`guild_id` text NOT NULL,
	`until` integer NOT NULL,
	`id` text NOT NULL,
	`patch` text,
	PRIMARY KEY(`guild_id`, `until`)
);
