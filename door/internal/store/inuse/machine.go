package inuse

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"os"

	"soldoor/door/internal/testbuild"
)

// ownDisk is the machine of every process that finds the folder on a local disk, whatever
// its container is called. Such a process leaves a mark too, since others may mount that disk.
const ownDisk = "local"

// A machine is the processes that can share memory.
type machine struct {
	id   string
	host string // for people
}

func machineAt(dir string) machine {
	if name := testbuild.Machine(); name != "" {
		return remote(name, name)
	}
	host, _ := os.Hostname()
	host = cmp.Or(host, "unnamed")
	if !isShare(dir) {
		return machine{id: ownDisk, host: host}
	}
	// Linux's containers have names of their own but one boot, and two machines may have one name.
	boot, _ := os.ReadFile("/proc/sys/kernel/random/boot_id")
	return remote(cmp.Or(string(boot), host), host)
}

func remote(identity, host string) machine {
	sum := sha256.Sum256([]byte(identity))
	return machine{id: fmt.Sprintf("%x", sum[:6]), host: host}
}
