package broker

import (
	"context"
	"errors"
	"sync/atomic"
	"testing"

	"github.com/twmb/franz-go/pkg/kadm"
	"github.com/twmb/franz-go/pkg/kfake"
	"github.com/twmb/franz-go/pkg/kmsg"
)

const nodes = 3

// afterDeletion has one node give its next metadata answers by another way, once topics are deleted.
// It returns how many of them are still to come.
func afterDeletion(fake *kfake.Cluster, node, times int32, answer func() (kmsg.Response, error)) func() int32 {
	var left atomic.Int32
	fake.Control(func(request kmsg.Request) (kmsg.Response, error, bool) {
		fake.KeepControl()
		switch request.(type) {
		case *kmsg.DeleteTopicsRequest:
			left.Store(times)
		case *kmsg.MetadataRequest:
			if fake.CurrentNode() == node && left.Load() > 0 {
				left.Add(-1)
				response, err := answer()
				return response, err, true
			}
		}
		return nil, nil, false
	})
	return left.Load
}

func listing(t *testing.T, run *Cluster) *kmsg.MetadataResponse {
	listed, err := kmsg.NewPtrMetadataRequest().RequestWith(t.Context(), run.client)
	if err != nil {
		t.Fatal(err)
	}
	return listed
}

func TestARunIsClosedOnlyOnceEveryNodeHasDroppedItsTopics(t *testing.T) {
	for late := range int32(nodes) {
		for _, deletedByAnother := range []bool{false, true} {
			fake := shared(t, kfake.NumBrokers(nodes))
			run := open(t, fake)
			before := listing(t, run)
			staleAnswers := afterDeletion(fake, late, 5, func() (kmsg.Response, error) { return before, nil })
			if deletedByAnother {
				if _, err := kadm.NewClient(run.client).DeleteTopic(t.Context(), run.Prefix+"in"); err != nil {
					t.Fatal(err)
				}
			}
			if err := run.Close(); err != nil || staleAnswers() > 0 {
				t.Errorf("by another=%v: closed while node %d listed the topic (%v)", deletedByAnother, late, err)
			}
		}
	}
}

func TestATopicThatAnotherClientCreatesAgainIsNotWaitedFor(t *testing.T) {
	fake := shared(t)
	run := open(t, fake)
	again := listing(t, run)
	again.Topics[0].TopicID[0]++
	left := afterDeletion(fake, 0, 50, func() (kmsg.Response, error) { return again, nil })
	if err := run.Close(); err != nil || left() == 0 {
		t.Errorf("waited for a topic that is not the run's (%v)", err)
	}
}

func TestAWaitThatRunsOutIsNotTakenForNodesThatAreDown(t *testing.T) {
	run := open(t, shared(t))
	defer func() { _ = run.Close() }()
	over, cancel := context.WithCancel(t.Context())
	cancel()
	if err := run.awaitDeleted(over); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v with the topic still there", err)
	}
}

func TestANodeThatHangsUpAfterTheDeletionIsNoFailure(t *testing.T) {
	fake := shared(t, kfake.NumBrokers(nodes))
	run := open(t, fake)
	afterDeletion(fake, 1, 50, func() (kmsg.Response, error) { return nil, errors.New("hang up") })
	if err := run.Close(); err != nil {
		t.Error(err)
	}
}
