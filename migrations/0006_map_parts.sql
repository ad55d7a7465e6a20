CREATE TABLE `map_parts` (
	`guild_id` text NOT NULL,
	`id` text NOT NULL,
	`body` blob NOT NULL,
	PRIMARY KEY(`guild_id`, `id`)
);
