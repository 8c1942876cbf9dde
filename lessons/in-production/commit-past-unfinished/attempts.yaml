- name: commit each payment as it starts
  from: starter
  edits:
    - {old: 'log.Printf("started %s", record.Key)', new: "log.Print(record.Offset)\nnext = record.Offset + 1"}
  fails: {lesson: moved past pay-4}

- name: commit each payment as it starts, and write more slowly than that
  from: starter
  edits:
    - {old: 'log.Printf("started %s", record.Key)', new: "log.Print(record.Offset)\nnext = record.Offset + 1"}
    - old: "kgo.DisableAutoCommit(),"
      new: |-
        kgo.DisableAutoCommit(),
        kgo.RecordPartitioner(kgo.BasicConsistentPartitioner(func(string) func(*kgo.Record, int) int {
          return func(*kgo.Record, int) int { time.Sleep(200 * time.Millisecond); return 0 }
        })),
  fails: {lesson: moved past pay-4}

- name: stop at the newest that is still running
  from: solution
  edits:
    - old: "for unfinished := range running {"
      new: |-
        newest := int64(-1)
        for unfinished := range running { newest = max(newest, unfinished) }
        if unfinished := newest; newest >= 0 {
  fails: {two: moved past pay-} # pay-5, or an earlier one that the kill cuts short too

- name: remember only three running payments
  from: solution
  edits:
    - {old: "running[record.Offset] = true", new: "if len(running) < 3 { running[record.Offset] = true }"}
  fails: {two: moved past pay-}

- name: also commit every eighth as it finishes, until the next tick takes that back
  from: solution
  edits:
    - old: "func fixed("
      new: |-
        type slowWrite struct{}
        func (slowWrite) OnProduceRecordBuffered(r *kgo.Record) {
          if string(r.Key) == "pay-2" { time.Sleep(400 * time.Millisecond) }
        }
        func fixed(
    - {old: "kgo.DisableAutoCommit(),", new: "kgo.DisableAutoCommit(), kgo.WithHooks(slowWrite{}),"}
    - old: "delete(running, record.Offset)"
      new: |-
        delete(running, record.Offset)
        if record.Offset%8 == 7 { _ = client.CommitRecords(ctx, record) }
  fails: {two: moved past pay-}

- name: handle a poll in tens, and commit the whole poll after each ten
  from: solution
  edits:
    - {old: '"log"', new: "\"log\"\n\"slices\""}
    - old: "// The topic has one partition."
      new: |-
        for p := (pool{nil, make(chan *kgo.Record), make(chan error)}); ctx.Err() == nil; {
          for chunk := range slices.Chunk(client.PollFetches(ctx).Records(), 10) {
            for _, record := range chunk { go p.handle(ctx, cfg, client, record) }
            for range chunk {
              select { case <-p.Finished: case err := <-p.Failed: return err }
            }
            if err := client.CommitUncommittedOffsets(ctx); err != nil { return err }
          }
        }
  fails: {poll: moved past pay-}

- name: wait for the fourth payment only
  from: solution
  edits:
    - {old: "running[record.Offset] = true", new: 'if string(record.Key) == "pay-4" { running[record.Offset] = true }'}
  fails: {first: moved past pay-1}
  holds: [lesson]

- name: commit less often
  from: starter
  edits:
    - {old: "50*time.Millisecond", new: "3*time.Second"}
  fails: {lesson: moved past pay-4}

- name: never commit
  from: starter
  edits:
    - {old: "offset := next", new: "offset := int64(-1)"}
  fails: {clean: 12 never committed}

- name: log a failure, and go on
  from: solution
  edits:
    - {old: "case err := <-pool.Failed:\n\t\t\treturn err", new: "case err := <-pool.Failed:\nlog.Print(err)"}
  fails: {failed: 1 left behind}

- name: a pool of one, committed at each change, with no static id
  from: starter
  edits:
    - {old: 'kgo.InstanceID("payments-"+cfg.Instance),', new: ""}
    - {old: "client, 4), time.Tick(50*time.Millisecond)", new: "client, 1), time.Tick(time.Hour)"}
    - old: "next = max(next, record.Offset+1)"
      new: "if err := client.CommitRecords(ctx, record); err != nil { return err }"

- name: mark the finished prefix for the client's own timer
  from: starter
  edits:
    - {old: "kgo.DisableAutoCommit(),", new: "kgo.AutoCommitMarks(), kgo.AutoCommitInterval(time.Second),"}
    - {old: "next := int64(-1)", new: "next, done := int64(-1), map[*kgo.Record]bool{}\nvar queue []*kgo.Record"}
    - {old: 'log.Printf("started %s", record.Key)', new: "log.Print(record.Offset)\nqueue = append(queue, record)"}
    - old: "next = max(next, record.Offset+1)"
      new: |-
        for done[record] = true; len(queue) > 0 && done[queue[0]]; queue = queue[1:] {
          client.MarkCommitRecords(queue[0])
        }
