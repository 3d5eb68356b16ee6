package door

import (
	"io"

	"soldoor/door/internal/server"
)

const logName = server.LogName

type logFile = server.Log

func openLog(dir string, echo io.Writer) (*logFile, error) { return server.OpenLog(dir, echo) }
