// Package broker gives each run a Kafka cluster of its own, and reads
// partitions back with their transaction states.
package broker

import (
	"context"
	"fmt"
	"net"
	"slices"
	"strconv"
	"strings"

	"github.com/twmb/franz-go/pkg/kadm"
	"github.com/twmb/franz-go/pkg/kgo"
	"github.com/twmb/franz-go/pkg/kmsg"
)

// Broker is a source of clusters.
type Broker interface {
	// Open returns a cluster that meets needs, or says why there is none.
	Open(ctx context.Context, needs Needs) (*Cluster, error)
	// Check returns an error that says what to do if the broker is out of reach.
	Check(ctx context.Context) error
	// Embedded tells the stand-in from Apache Kafka.
	Embedded() bool
}

// Needs is what a run asks of its cluster.
type Needs struct {
	Topics []Topic
	Share  *ShareRules // nil for a run with no share group
	// AnyTopic has the embedded broker create any topic that a client names, with as many partitions as
	// the first of Topics. An external broker ignores it.
	AnyTopic bool
}

// Topic is a topic to create.
type Topic struct {
	Role            string // what the run uses it for, such as "in"
	Name            string // without the cluster's prefix
	Partitions      int
	MaxMessageBytes int // zero for the broker's default
}

func (t Topic) configs() map[string]string {
	if t.MaxMessageBytes == 0 {
		return nil
	}
	return map[string]string{"max.message.bytes": strconv.Itoa(t.MaxMessageBytes)}
}

// Cluster is one run's share of a broker.
type Cluster struct {
	// Seeds are the addresses to bootstrap from, through Dial.
	Seeds []string
	// Prefix starts the name of every topic, group and transactional id of the run.
	Prefix string
	// Dial connects to a node.
	Dial func(ctx context.Context, network, address string) (net.Conn, error)
	// Limits bound the run's timeouts.
	Limits Limits
	// Correct, if set, maps an error code in the answer to a request to the one Apache Kafka sends.
	Correct func(request kmsg.Request, code int16) int16
	// Fenced, if set, picks the writes that must be refused for their old epoch before the broker sees them.
	Fenced func(*kmsg.ProduceRequest) bool

	client  *kgo.Client
	release func() error
	created kadm.CreateTopicResponses // on an external cluster
}

// NewClient returns a client of the cluster that writes each record at once,
// uncompressed, to the partition that the record names.
func (c *Cluster) NewClient(options ...kgo.Opt) (*kgo.Client, error) {
	return kgo.NewClient(append([]kgo.Opt{
		kgo.SeedBrokers(c.Seeds...),
		kgo.Dialer(c.Dial),
		kgo.ClientID("kafka-lab"),
		kgo.DisableClientMetrics(),
		kgo.MetadataMinAge(pollInterval), // topics are new, and a stale "unknown" must not be remembered
		kgo.ProducerLinger(0),
		kgo.ProducerBatchCompression(kgo.NoCompression()), // KafkaJS cannot read Snappy
		kgo.RecordPartitioner(kgo.ManualPartitioner()),
	}, options...)...)
}

// Client is the lab's own client. Close closes it.
func (c *Cluster) Client() *kgo.Client { return c.client }

// Topics returns the sorted names of the run's topics, without the prefix.
func (c *Cluster) Topics(ctx context.Context) ([]string, error) {
	all, err := c.allTopics(ctx)
	if err != nil {
		return nil, fmt.Errorf("listing the topics: %w", err)
	}
	var names []string
	for _, topic := range all {
		if name, own := strings.CutPrefix(topic, c.Prefix); own && !internalTopic(name) {
			names = append(names, name)
		}
	}
	slices.Sort(names)
	return names, nil
}

func (c *Cluster) allTopics(ctx context.Context) (names []string, err error) {
	metadata, err := kmsg.NewPtrMetadataRequest().RequestWith(ctx, c.client) // kadm would answer from its cache
	if err != nil {
		return nil, err
	}
	for _, topic := range metadata.Topics {
		names = append(names, *topic.Topic)
	}
	return names, nil
}

// Close removes what the run made.
func (c *Cluster) Close() error {
	defer c.client.Close()
	return c.release()
}
