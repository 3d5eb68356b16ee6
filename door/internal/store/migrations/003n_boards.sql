-- The first month under this format's rankings. 'all' stands until a program names the
-- present month, and ranks that and all time anew.
ALTER TABLE installation ADD COLUMN best_ten_from TEXT NOT NULL DEFAULT '';
UPDATE installation SET best_ten_from = 'all' WHERE EXISTS (SELECT 1 FROM results);
ALTER TABLE standings RENAME COLUMN profits TO best;

ALTER TABLE results ADD COLUMN older INTEGER NOT NULL DEFAULT 1;

-- A Daily's hints are those of all its tries so far, and so cannot be held against its replay's allowance.
ALTER TABLE results ADD COLUMN cut_short INTEGER NOT NULL DEFAULT 0;
UPDATE results SET cut_short = 1 WHERE score != ranked_score OR won != ranked_won
    OR hints > 0 AND (SELECT iif(board = 'daily', ranked_hints < 0, hints > ranked_hints) FROM replays WHERE result = id);

ALTER TABLE results ADD COLUMN surplus INTEGER NOT NULL DEFAULT 0;
UPDATE results SET surplus = 1 WHERE id IN (
    SELECT id FROM (
        SELECT id, row_number() OVER (PARTITION BY player, day ORDER BY id) AS nth
        FROM results WHERE board GLOB 'standard?'
    ) WHERE nth > 5);

CREATE TABLE public_statistics (
    player      INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    board       TEXT NOT NULL,
    played      INTEGER NOT NULL,
    won         INTEGER NOT NULL CHECK (won <= played),
    streak      INTEGER NOT NULL,
    best_streak INTEGER NOT NULL,
    best_score  INTEGER NOT NULL,
    fastest     INTEGER NOT NULL,
    PRIMARY KEY (player, board)
) STRICT, WITHOUT ROWID;
INSERT INTO public_statistics
SELECT player, board, count(*), sum(won), 0, 0, max(score), ifnull(min(max(seconds, (moves + 1) / 2)) FILTER (WHERE won), 0)
FROM results NOT INDEXED WHERE moves > 0 AND NOT cut_short AND (on_boards OR board != 'daily') GROUP BY player, board;

-- Streaks are as in a player's own statistics, unless a win has been cut short.
UPDATE public_statistics AS p SET streak = own.streak, best_streak = own.best_streak
FROM statistics own WHERE (own.player, own.board) = (p.player, p.board);
WITH numbered AS (
    SELECT player, board, won AND NOT cut_short AS clean,
        sum(cut_short OR NOT won AND (moves > 0 OR NOT former AND board != 'daily'))
            OVER (PARTITION BY player, board ORDER BY id) AS run
    FROM (SELECT DISTINCT player, board FROM results WHERE won AND cut_short) CROSS JOIN results USING (player, board)
    WHERE on_boards OR board != 'daily'
), runs AS (
    SELECT player, board, sum(clean) AS wins, run = max(run) OVER (PARTITION BY player, board) AS latest
    FROM numbered GROUP BY player, board, run
)
UPDATE public_statistics AS p SET streak = s.streak, best_streak = s.best
FROM (SELECT player, board, max(wins * latest) AS streak, max(wins) AS best FROM runs GROUP BY player, board) s
WHERE (s.player, s.board) = (p.player, p.board);

DROP INDEX daily_wins_by_day;
CREATE INDEX daily_wins_by_day ON results (day, ranked_won, player) WHERE board = 'daily' AND won AND on_boards;

ALTER TABLE tournaments ADD COLUMN older INTEGER NOT NULL DEFAULT 0;
UPDATE tournaments SET older = 1 WHERE state != 'open';

CREATE TABLE news_shown (
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    news   INTEGER NOT NULL REFERENCES news ON DELETE CASCADE,
    PRIMARY KEY (player, news)
) STRICT, WITHOUT ROWID;
CREATE INDEX news_shown_by_news ON news_shown (news);
