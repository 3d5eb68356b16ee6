# Builds every archive and .deb into dist/, and publishes nothing:
#
#   VERSION=1.0.0 goreleaser release --snapshot --clean
#
# A snapshot needs no tag and no remote. Tested with goreleaser 2.11.2.
version: 2
project_name: soldoor

snapshot:
  version_template: '{{ envOrDefault "VERSION" "0.0.0-dev" }}'

before:
  hooks:
    - sh cmd/soldoor/release/notices
    - go test ./door/cli -count=1 -run ^TestManPages$ -man ../../cmd/soldoor/release/man

builds:
  - main: ./cmd/soldoor
    env: [CGO_ENABLED=0]
    flags: [-trimpath]
    ldflags: ["-s -w -X soldoor/door/cli.version={{ .Version }}"]
    # One line, which .ci/run narrows to its own machine.
    targets: [linux_amd64, linux_arm64, linux_arm_7, linux_386, windows_amd64, windows_386, darwin_amd64, darwin_arm64, freebsd_amd64]

archives:
  - name_template: 'soldoor_{{ .Version }}_{{ replace .Os "darwin" "macos" }}_{{ .Arch }}{{ with .Arm }}v{{ . }}{{ end }}'
    formats: [tar.gz]
    format_overrides:
      - {goos: windows, formats: [zip]}
    # There is no enclosing folder, since a BBS looks for FILE_ID.DIZ at the top.
    builds_info: {owner: root, group: root, mode: 0755}
    files:
      - {src: README.md, info: &plain {owner: root, group: root, mode: 0644}}
      - {src: LICENSE, info: *plain}
      - {src: sysop.toml.example, info: *plain}
      - {src: door/internal/admin/install-xtrn.ini, strip_parent: true, info: *plain}
      - {src: cmd/soldoor/release/FILE_ID.DIZ, strip_parent: true, info: *plain}
      - {src: cmd/soldoor/release/THIRD-PARTY.txt, strip_parent: true, info: *plain}
      - {src: docs, dst: docs, info: *plain}

nfpms:
  - formats: [deb]
    file_name_template: "{{ .ConventionalFileName }}"
    maintainer: the soldoor authors
    section: comm
    priority: optional
    description: |-
      Klondike solitaire as a BBS door and a web, telnet and SSH server
      Four games with saved play, score boards and a daily deal, for ANSI, UTF-8
      and plain terminals. The service answers telnet on 127.0.0.1:2323 until
      /etc/soldoor/sysop.toml says otherwise.
    dependencies: [adduser, init-system-helpers (>= 1.54)]
    umask: 0o022
    contents:
      - {src: cmd/soldoor/release/debian/sysop.toml, dst: /etc/soldoor/sysop.toml, type: config}
      - {src: cmd/soldoor/release/debian/soldoor.service, dst: /lib/systemd/system/soldoor.service}
      - {src: cmd/soldoor/release/man/*.1.gz, dst: /usr/share/man/man1/}
      - {src: LICENSE, dst: /usr/share/doc/soldoor/copyright}
      - {src: cmd/soldoor/release/THIRD-PARTY.txt, dst: /usr/share/doc/soldoor/THIRD-PARTY.txt}
      - {src: README.md, dst: /usr/share/doc/soldoor/README.md}
      - {src: docs, dst: /usr/share/doc/soldoor/docs, type: tree}
      - {src: sysop.toml.example, dst: /usr/share/soldoor/sysop.toml.example}
    scripts:
      postinstall: cmd/soldoor/release/debian/postinst
      preremove: cmd/soldoor/release/debian/prerm
      postremove: cmd/soldoor/release/debian/postrm
    deb:
      lintian_overrides: [statically-linked-binary]

checksum:
  name_template: SHA256SUMS

changelog:
  disable: true

release:
  disable: true
