-- The first month under this format's rankings; earlier ones keep their figures.
-- 'all' sorts after every month, and stands until a program names the present one.
ALTER TABLE installation ADD COLUMN ranked_from TEXT NOT NULL DEFAULT '';
UPDATE installation SET ranked_from = 'all' WHERE EXISTS (SELECT 1 FROM results);

ALTER TABLE results ADD COLUMN former INTEGER NOT NULL DEFAULT 1; -- from format 1
ALTER TABLE replays ADD COLUMN ranked_hints INTEGER NOT NULL DEFAULT 0;

-- Unix milliseconds when the game's table was last known to be on screen, or 0.
ALTER TABLE games ADD COLUMN shown INTEGER NOT NULL DEFAULT 0;
ALTER TABLE damaged_games ADD COLUMN shown INTEGER NOT NULL DEFAULT 0;

-- The moves and undos of a day's tries so far. Format 1 did not count undos.
CREATE INDEX daily_tries ON results (player, day) WHERE board = 'daily';
ALTER TABLE results ADD COLUMN day_moves INTEGER NOT NULL DEFAULT 0;
UPDATE results SET day_moves = so_far.moves
FROM (SELECT id, sum(moves) OVER (PARTITION BY player, day ORDER BY id) AS moves FROM results WHERE board = 'daily') so_far
WHERE so_far.id = results.id;
ALTER TABLE players ADD COLUMN daily_moves INTEGER NOT NULL DEFAULT 0;
UPDATE players SET daily_moves = (SELECT ifnull(sum(moves), 0) FROM results WHERE board = 'daily' AND player = players.id AND day = daily_day);

CREATE INDEX fixed_results ON results (player) WHERE from_file;

ALTER TABLE standings ADD COLUMN game INTEGER NOT NULL DEFAULT 0; -- the result to watch
ALTER TABLE standings ADD COLUMN game_score INTEGER NOT NULL DEFAULT 0;
ALTER TABLE standings ADD COLUMN profits TEXT NOT NULL DEFAULT '[]'; -- JSON
UPDATE standings SET game = best.id, game_score = best.score
FROM (
    SELECT id, max(ranked_score) AS score, player, board, iif(whole, 'all', substr(day, 1, 7)) AS period
    FROM results, (SELECT 0 AS whole UNION SELECT 1)
    WHERE on_boards AND moves > 0 AND (ranked_won OR board != 'daily') GROUP BY player, board, period
) best
WHERE (best.player, best.board, best.period) = (standings.player, standings.board, standings.period);

-- Places are counted in the index alone.
DROP INDEX standings_in_order;
CREATE INDEX standings_in_order ON standings (board, placed, period DESC, points DESC, wins DESC, total DESC);

-- shown_name tells apart players of one name: by where they come from or, if that
-- is the same too, by number. An RLogin BBS shows its tag and never its address.
CREATE INDEX players_by_name ON players (name COLLATE NOCASE);
CREATE VIEW origins AS
SELECT id, name, banned, CASE
    WHEN realm = '' THEN 'account'
    WHEN realm = 'bbs' THEN 'BBS'
    WHEN realm GLOB 'rlogin:*[[]*]' THEN rtrim(substr(realm, instr(realm, '[') + 1), ']')
    WHEN realm GLOB 'rlogin:*' THEN 'RLogin'
    ELSE realm
END AS origin FROM players;
CREATE VIEW named_players AS
SELECT id, name, banned, name || ifnull((
    SELECT ' (' || iif(max(o.origin = p.origin), '#' || p.id, p.origin) || ')'
    FROM origins o WHERE o.name = p.name COLLATE NOCASE AND o.id != p.id HAVING count(*) > 0
), '') AS shown_name FROM origins p;
