package trials

import (
	"cmp"
	"context"
	"testing"
	"time"

	"github.com/twmb/franz-go/pkg/kadm"
	"github.com/twmb/franz-go/pkg/kgo"
	"go.uber.org/goleak"

	"kafkalab/broker"
	"kafkalab/internal/payments"
	"kafkalab/internal/scenario"
	"kafkalab/internal/worker"
)

func TestMain(m *testing.M) {
	scenario.Dispatch(nil, copier)
	goleak.VerifyTestMain(m)
}

// The quirks of copier.
const (
	noQuirk      = "no_quirk"
	commitsFirst = "commits_first"
	offByOne     = "off_by_one"
	startsAtEnd  = "starts_at_end"
	slowsDown    = "slows_down"
)

// copier is a correct at-least-once consumer, but for its quirks. It writes to the partition that it read from.
func copier(ctx context.Context, cfg payments.Config) error {
	options := []kgo.Opt{
		kgo.SeedBrokers(cfg.Brokers...), kgo.ConsumerGroup(cfg.Group), kgo.ConsumeTopics(cfg.Input),
		kgo.SessionTimeout(cfg.Session), kgo.HeartbeatInterval(cfg.Session / 10), kgo.DisableAutoCommit(),
		kgo.FetchIsolationLevel(kgo.ReadCommitted()), kgo.FetchMaxWait(100 * time.Millisecond),
		kgo.Balancers(kgo.RangeBalancer()), kgo.RecordPartitioner(kgo.ManualPartitioner()),
		kgo.BlockRebalanceOnPoll(), // or a rebalance between a write and its commit would repeat the record
	}
	if cfg.Setting(startsAtEnd) == 1 {
		options = append(options, kgo.ConsumeStartOffset(kgo.NewOffset().AtEnd()))
	}
	client, err := kgo.NewClient(options...)
	for handled := 0; err == nil; handled++ {
		if cfg.Setting(slowsDown) == 1 && handled > 8 {
			time.Sleep(500 * time.Millisecond)
		}
		for record := range client.PollRecords(ctx, 1).RecordsAll() {
			record.Offset -= int64(cfg.Setting(offByOne))
			commit := func() { _ = client.CommitRecords(ctx, record) } // a zombie's is refused
			if cfg.Setting(commitsFirst) == 1 {
				commit()
			}
			output := &kgo.Record{Topic: cfg.Output, Partition: record.Partition, Key: record.Key, Value: record.Value}
			err = client.ProduceSync(ctx, output).FirstErr()
			if err == nil && cfg.Setting(commitsFirst) == 0 {
				commit()
			}
		}
		client.AllowRebalance()
	}
	return err
}

func copierWith(quirks ...string) scenario.Subject {
	subject := scenario.Subject{Name: "copier", Client: worker.Go, Program: worker.Program{Main: copier}}
	for _, quirk := range quirks {
		subject.Settings = append(subject.Settings, scenario.Count(quirk, 1, 0, 1))
	}
	return subject
}

// aged is a broker whose input partitions have had records deleted, so that each starts at another offset.
type aged struct{ broker.Broker }

func (a aged) Open(ctx context.Context, needs broker.Needs) (*broker.Cluster, error) {
	cluster, err := a.Broker.Open(ctx, needs)
	if err != nil {
		return nil, err
	}
	input, starts := needs.Topics[0], kadm.Offsets{}
	var old []*kgo.Record
	for index := range int32(input.Partitions) {
		count := 5 + 10*int64(index)
		starts.AddOffset(input.Name, index, count, -1)
		for range count {
			old = append(old, &kgo.Record{Topic: input.Name, Partition: index})
		}
	}
	written := cluster.Client().ProduceSync(ctx, old...).FirstErr()
	deleted, err := kadm.NewClient(cluster.Client()).DeleteRecords(ctx, starts)
	return cluster, cmp.Or(written, err, deleted.Error())
}
