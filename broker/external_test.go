package broker

import (
	"net"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/twmb/franz-go/pkg/kfake"
	"github.com/twmb/franz-go/pkg/kmsg"
	"go.uber.org/goleak"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

var oneTopic = Needs{Topics: []Topic{{Name: "in", Partitions: 2}}}

func shared(t *testing.T, options ...kfake.Opt) *kfake.Cluster {
	cluster := kfake.MustCluster(options...)
	t.Cleanup(cluster.Close)
	return cluster
}

func open(t *testing.T, on *kfake.Cluster) *Cluster {
	cluster, err := External(on.ListenAddrs()...).Open(t.Context(), oneTopic)
	if err != nil {
		t.Fatal(err)
	}
	return cluster
}

func TestOnlyDeadRunsAreSweptAndARunRemovesItsOwn(t *testing.T) {
	const dead = "kafkalab-run-abcdefghijkl-"
	foreign := []string{"kafkalab-run-notes", "payments-in", "x" + dead + "in"}
	fake := shared(t, kfake.SeedTopics(1, append(foreign, dead+"in")...))
	fake.Control(func(request kmsg.Request) (kmsg.Response, error, bool) {
		if key := kmsg.Key(request.Key()); key == kmsg.AlterConfigs || key == kmsg.IncrementalAlterConfigs {
			t.Error("a setting was altered")
		}
		return nil, nil, false
	})
	live, other := open(t, fake), open(t, fake) // as two labs: each sweeps
	if err := other.Close(); err != nil {
		t.Fatal(err)
	}
	defer func() { _ = live.Close() }()

	topics, groups, err := live.names(t.Context())
	want := append(foreign, live.Prefix+"in")
	slices.Sort(topics)
	slices.Sort(want)
	if err != nil || !slices.Equal(topics, want) || !slices.Equal(groups, []string{live.Prefix + leaseName}) {
		t.Errorf("left %v and %v (%v), want %v", topics, groups, err, want)
	}
}

func TestLimitsComeFromTheBroker(t *testing.T) {
	cluster := open(t, shared(t, kfake.BrokerConfigs(map[string]string{"group.min.session.timeout.ms": "2500"})))
	defer func() { _ = cluster.Close() }()
	if got := cluster.Limits.Session.Min; got != 2500*time.Millisecond {
		t.Errorf("the shortest session is %v", got)
	}
}

func TestAnUnreachableBrokerIsNamed(t *testing.T) {
	silent, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	address := silent.Addr().String()
	for _, state := range []string{"silent", "closed"} {
		err := External(address).Check(t.Context())
		if err == nil || !strings.Contains(err.Error(), "cannot reach Kafka at "+address) {
			t.Errorf("%s: %v", state, err)
		}
		_ = silent.Close()
	}
}
