package broker

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/twmb/franz-go/pkg/kadm"
	"github.com/twmb/franz-go/pkg/kerr"
)

const (
	prefixStart   = "kafkalab-run-"
	prefixRandom  = 12
	sweepInterval = time.Minute
)

var runPrefix = regexp.MustCompile(fmt.Sprintf("^%s[a-z2-7]{%d}-", prefixStart, prefixRandom))

// sweep removes what killed labs left. It is a courtesy, so a failure stops no run.
func (e *external) sweep(ctx context.Context, c *Cluster) {
	last, now := e.lastSweep.Load(), time.Now()
	if now.Sub(time.Unix(last, 0)) < sweepInterval || !e.lastSweep.CompareAndSwap(last, now.Unix()) {
		return
	}
	topics, groups, err := c.names(ctx)
	prefixes := map[string]bool{}
	for _, name := range slices.Concat(topics, groups) {
		if prefix := runPrefix.FindString(name); prefix != "" {
			prefixes[prefix] = true
		}
	}
	for prefix := range prefixes {
		if members, leaseErr := c.Members(ctx, prefix+leaseName); leaseErr == nil && members == 0 {
			err = errors.Join(err, c.remove(ctx, prefix))
		}
	}
	if err != nil && ctx.Err() == nil {
		slog.Warn("cannot remove the leftovers of an earlier run", "error", err)
	}
}

func (c *Cluster) names(ctx context.Context) (topics, groups []string, err error) {
	topics, err = c.allTopics(ctx)
	if err != nil {
		return nil, nil, err
	}
	listed, err := kadm.NewClient(c.client).ListGroups(ctx)
	return topics, listed.Groups(), err
}

// remove deletes the topics and groups under a prefix. Kafka cannot delete a
// transactional id, so those are left to expire, with no transaction open.
func (c *Cluster) remove(ctx context.Context, prefix string) error {
	foreign := func(name string) bool { return !strings.HasPrefix(name, prefix) }
	topics, groups, err := c.names(ctx)
	failures := []error{err, c.abortTransactions(ctx, foreign)}
	for _, group := range slices.DeleteFunc(groups, foreign) {
		failures = append(failures, c.deleteGroup(ctx, group))
	}
	topics = slices.DeleteFunc(topics, foreign)
	if len(topics) > 0 {
		deleted, err := kadm.NewClient(c.client).DeleteTopics(ctx, topics...)
		failures = append(failures, err, ignore(deleted.Error(), kerr.UnknownTopicOrPartition))
	}
	return errors.Join(failures...)
}

// awaitDeleted returns once no node lists a topic that the run created: the controller confirms a deletion
// before the nodes have heard. It goes by id, since a user's client may create the same name again.
func (c *Cluster) awaitDeleted(ctx context.Context) error {
	return await(ctx, func() error {
		for _, node := range c.client.DiscoveredBrokers() {
			answer, err := metadataOf(c.created).RequestWith(ctx, node)
			if err != nil {
				continue // a node that is down lists nothing
			}
			for _, topic := range answer.Topics {
				if topic.ErrorCode == 0 && topic.TopicID == c.created[*topic.Topic].ID {
					return fmt.Errorf("topic %s is deleted, but %w", *topic.Topic, errNodeBehind)
				}
			}
		}
		return ctx.Err() // once time is up, every node looks down
	})
}

func (c *Cluster) abortTransactions(ctx context.Context, foreign func(string) bool) error {
	open, err := kadm.NewClient(c.client).ListTransactions(ctx, nil, []string{"Ongoing"})
	for _, id := range slices.DeleteFunc(open.TransactionalIDs(), foreign) {
		err = errors.Join(err, c.AbortTransaction(ctx, id))
	}
	return err
}

// deleteGroup first removes the members, since killed workers never leave.
func (c *Cluster) deleteGroup(ctx context.Context, group string) error {
	err := c.Evict(ctx, group)
	if err == nil && !strings.HasSuffix(group, leaseName) && c.hasShareGroups(ctx) {
		err = c.clearGroupConfigs(ctx, group)
	}
	if err != nil {
		return err
	}
	_, err = kadm.NewClient(c.client).DeleteGroup(ctx, group)
	if ignore(err, kerr.GroupIDNotFound) != nil {
		return fmt.Errorf("deleting group %s: %w", group, err)
	}
	return nil
}

func ignore(err, harmless error) error {
	if errors.Is(err, harmless) {
		return nil
	}
	return err
}
