-- A fight keeps copies of conditions. Users' text cannot match, since its quotation marks are escaped.
UPDATE `channels` SET `state` = replace(`state`, '"oneDeed":', '"oneActivityPerTurn":') WHERE instr(`state`, '"oneDeed":');
