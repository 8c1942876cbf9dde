package broker

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"net"
	"strings"
	"sync/atomic"
	"time"

	"github.com/twmb/franz-go/pkg/kadm"
	"github.com/twmb/franz-go/pkg/kerr"
	"github.com/twmb/franz-go/pkg/kgo"
	"github.com/twmb/franz-go/pkg/kmsg"
)

const (
	dialTimeout    = 2 * time.Second
	reachTimeout   = 6 * time.Second
	cleanupTimeout = 20 * time.Second
	pollInterval   = 10 * time.Millisecond
)

var errNodeBehind = errors.New("a node still lists it")

type external struct {
	seeds     []string
	lastSweep atomic.Int64 // Unix seconds
}

// External returns the broker that gives each run a prefix on an existing
// cluster. It touches no name outside the lab's prefixes, and no broker setting.
func External(seeds ...string) Broker { return &external{seeds: seeds} }

func (*external) Embedded() bool { return false }

func (e *external) Check(ctx context.Context) error {
	cluster, err := e.connect(ctx)
	if err == nil {
		cluster.client.Close()
	}
	return err
}

func (e *external) connect(ctx context.Context) (cluster *Cluster, err error) {
	cluster = &Cluster{Seeds: e.seeds, Dial: (&net.Dialer{Timeout: dialTimeout}).DialContext}
	cluster.client, err = cluster.NewClient()
	if err != nil {
		return nil, err
	}
	ctx, cancel := context.WithTimeout(ctx, reachTimeout)
	defer cancel()
	// The first answer comes from a seed. Only the second shows that its advertised address works from here.
	err = cluster.client.Ping(ctx)
	if err == nil {
		err = everyNode(ctx, cluster.client, kmsg.NewPtrApiVersionsRequest(), func(kmsg.Response) error { return nil })
	}
	if err != nil {
		cluster.client.Close()
		return nil, fmt.Errorf("cannot reach Kafka at %s (%w): "+
			"check that it is up, on a plaintext listener whose advertised address works from here",
			strings.Join(e.seeds, ","), err)
	}
	return cluster, nil
}

func (e *external) Open(ctx context.Context, needs Needs) (*Cluster, error) {
	cluster, err := e.connect(ctx)
	if err != nil {
		return nil, err
	}
	if needs.Share != nil && !cluster.hasShareGroups(ctx) {
		cluster.client.Close()
		return nil, ErrNoShareGroups
	}
	cluster.Prefix = prefixStart + strings.ToLower(rand.Text()[:prefixRandom]) + "-"
	cluster.Limits = cluster.readLimits(ctx)
	endLease := cluster.holdLease()
	cluster.release = func() error {
		endLease()
		ctx, cancel := context.WithTimeout(context.Background(), cleanupTimeout)
		defer cancel()
		if err := cluster.remove(ctx, cluster.Prefix); err != nil {
			return err
		}
		return cluster.awaitDeleted(ctx)
	}
	err = cluster.awaitLease(ctx)
	if err == nil {
		e.sweep(ctx, cluster)
		err = cluster.createTopics(ctx, needs.Topics)
	}
	if err != nil {
		return nil, errors.Join(err, cluster.Close())
	}
	return cluster, nil
}

func (c *Cluster) createTopics(ctx context.Context, topics []Topic) error {
	c.created = kadm.CreateTopicResponses{}
	for _, topic := range topics {
		name, configs := c.Prefix+topic.Name, map[string]*string{}
		for key, value := range topic.configs() {
			configs[key] = &value
		}
		created, err := kadm.NewClient(c.client).CreateTopic(ctx, int32(topic.Partitions), -1, configs, name)
		if err != nil {
			return fmt.Errorf("creating topic %s: %w", name, err)
		}
		c.created[name] = created
	}
	// The controller answers before the nodes have heard, and before the leaders lead.
	return await(ctx, func() error {
		err := everyNode(ctx, c.client, metadataOf(c.created), func(answer kmsg.Response) error {
			for _, topic := range answer.(*kmsg.MetadataResponse).Topics {
				if err := kerr.ErrorForCode(topic.ErrorCode); err != nil {
					return err
				}
			}
			return nil
		})
		for _, topic := range topics {
			for index := int32(0); index < int32(topic.Partitions) && err == nil; index++ {
				_, err = c.Partition(topic.Name, index).Refresh(ctx)
			}
		}
		return err
	})
}

func metadataOf(topics kadm.CreateTopicResponses) *kmsg.MetadataRequest {
	request := kmsg.NewPtrMetadataRequest()
	request.AllowAutoTopicCreation = false
	request.Topics = []kmsg.MetadataRequestTopic{} // nil would ask for every topic
	for name := range topics {
		request.Topics = append(request.Topics, kmsg.MetadataRequestTopic{Topic: &name})
	}
	return request
}

func everyNode(ctx context.Context, client *kgo.Client, request kmsg.Request, check func(kmsg.Response) error) error {
	for _, node := range client.DiscoveredBrokers() {
		answer, err := node.Request(ctx, request)
		if err != nil {
			return err
		}
		if err := check(answer); err != nil {
			return err
		}
	}
	return nil
}

// await repeats a look at the cluster for as long as Kafka's answer is "not yet".
func await(ctx context.Context, look func() error) error {
	for {
		err := look()
		if !kerr.IsRetriable(err) && !errors.Is(err, kerr.ConcurrentTransactions) && !errors.Is(err, errNodeBehind) {
			return err
		}
		select {
		case <-time.After(pollInterval):
		case <-ctx.Done():
			return fmt.Errorf("%w (%w)", err, ctx.Err())
		}
	}
}
