CREATE TABLE `purges` (
	`guild_id` text PRIMARY KEY NOT NULL,
	`channel_id` text NOT NULL
);
--> statement-breakpoint
-- A channel that is used again counts its entries from 1, and the purge may not have reached the old one yet.
CREATE TRIGGER `history_replaces_purged` BEFORE INSERT ON `history`
WHEN EXISTS (SELECT 1 FROM `purges` WHERE `channel_id` = NEW.`channel_id`)
BEGIN
	DELETE FROM `history` WHERE `channel_id` = NEW.`channel_id` AND `entry` = NEW.`entry`;
END;
