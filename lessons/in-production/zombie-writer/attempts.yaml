- name: one transactional id for all
  from: starter
  edits:
    - {old: '"payments-processor-"+cfg.Instance', new: '"payments-processor"'}
  fails: {siblings: a healthy instance was fenced}

- name: a longer session
  from: starter
  edits:
    - {old: "kgo.SessionTimeout(cfg.Session),", new: "kgo.SessionTimeout(10*cfg.Session),"}
  fails: {lesson: 1 duplicated}

- name: commit the offset first, since that is fenced
  from: starter
  edits:
    - old: "refusal := payments.SendOffset(ctx, client, record, payments.NoMembership)"
      new: "refusal := client.CommitRecords(ctx, record)"
  fails: {crash: 1 lost}
  holds: [clean, lesson]

- name: read the generation late, with rebalances let through
  from: starter
  edits:
    - {old: "kgo.BlockRebalanceOnPoll(),", new: ""}
    - old: "refusal := payments.SendOffset(ctx, client, record, payments.NoMembership)"
      new: |-
        var member payments.Membership
        member.ID, member.Generation = client.GroupMetadata()
        refusal := payments.SendOffset(ctx, client, record, member)
  fails: {rejoined: duplicated}

- name: ask the group first, and then send the offset unfenced
  from: starter
  edits:
    - old: "refusal := payments.SendOffset(ctx, client, record, payments.NoMembership)"
      new: |-
        refusal := payments.CommitOffset(ctx, client, record.Topic, record.Partition, record.Offset)
        if refusal == nil { refusal = payments.SendOffset(ctx, client, record, payments.NoMembership) }
  fails: {later: duplicated}
  holds: [lesson]

- name: commit in spite of the refusal
  from: solution
  edits:
    - {old: "kgo.TransactionEndTry(refusal == nil)", new: "kgo.TryCommit"}
  fails: {lesson: duplicated}

- name: a cooperative balancer, and no rewind
  from: solution
  edits:
    - {old: "kgo.RangeBalancer()", new: "kgo.CooperativeStickyBalancer()"}
    - {old: "payments.Rewind(client, record)", new: ""}
  fails: {scale-up: 1 lost}

- name: a cooperative balancer, no rewind, and the generation read again at the last moment
  from: solution
  edits:
    - {old: "kgo.RangeBalancer()", new: "kgo.CooperativeStickyBalancer()"}
    - {old: "payments.Rewind(client, record)", new: ""}
    - old: "refusal := payments.SendOffset"
      new: |-
        member.ID, member.Generation = client.GroupMetadata()
        refusal := payments.SendOffset
  fails: {scale-up: 1 lost}

- name: a cooperative balancer and no rewind, in batches
  from: solution
  edits:
    - {old: "kgo.RangeBalancer()", new: "kgo.CooperativeStickyBalancer()"}
    - {old: "payments.Rewind(client, record)", new: ""}
    - {old: "record, err := payments.Next(ctx, client)", new: "for _, record := range client.PollFetches(ctx).Records() {"}
    - {old: "client.AllowRebalance()", new: "}\nclient.AllowRebalance()"}
  fails: {scale-up: 1 lost}

- name: fence only the first payment
  from: solution
  edits:
    - old: "refusal := payments.SendOffset"
      new: |-
        if string(record.Key) != "pay-1" { member = payments.NoMembership }
        refusal := payments.SendOffset
  fails: {later: duplicated}
  holds: [lesson]

- name: stop when refused, with a static id and the usual timeouts
  from: solution
  edits:
    - {old: "kgo.SessionTimeout(cfg.Session),", new: 'kgo.InstanceID("payments-"+cfg.Instance),'}
    - {old: "kgo.HeartbeatInterval(cfg.Session/10),", new: ""}
    - {old: "payments.Rewind(client, record)", new: "return refusal"}

- name: a transact session, in batches
  from: starter
  edits:
    - {old: "client, err := kgo.NewClient(", new: "session, err := kgo.NewGroupTransactSession("}
    - {old: "kgo.BlockRebalanceOnPoll(),", new: ""}
    - {old: "defer client.CloseAllowingRebalance()", new: "defer session.Close()\nclient := session.Client()"}
    - old: "for {"
      new: |-
        for ctx.Err() == nil {
          fetches := session.PollFetches(ctx)
          if err := session.Begin(); err != nil { return err }
          for record := range fetches.RecordsAll() {
            output, err := payments.Check(ctx, cfg, record)
            if err != nil { return err }
            if err := session.ProduceSync(ctx, output).FirstErr(); err != nil { return err }
          }
          if _, err := session.End(ctx, kgo.TryCommit); err != nil { return err }
        }
        for {
