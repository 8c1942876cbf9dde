package broker

import (
	"context"
	"slices"
	"sync"

	"github.com/twmb/franz-go/pkg/kadm"
	"github.com/twmb/franz-go/pkg/kerr"
	"github.com/twmb/franz-go/pkg/kfake"
	"github.com/twmb/franz-go/pkg/kmsg"
	"github.com/twmb/franz-go/pkg/kversion"
)

// offeredVersions are those of Apache Kafka 4.3, less DescribeTopicPartitions:
// kfake leaves a list in its answer null, which crashes Kafka's console tools.
// Every cluster shares the value, so none may change it.
var offeredVersions = sync.OnceValue(func() *kversion.Versions {
	versions := kversion.V4_3_0()
	versions.SetMaxKeyVersion(int16(kmsg.DescribeTopicPartitions), -1)
	// Apache Kafka offers these only with a plugin that receives clients' metrics.
	versions.SetMaxKeyVersion(int16(kmsg.GetTelemetrySubscriptions), -1)
	versions.SetMaxKeyVersion(int16(kmsg.PushTelemetry), -1)
	return versions
})

// corrections holds every place where a lesson would show kfake answering
// differently from Apache Kafka.
type corrections struct {
	fake    *kfake.Cluster
	cluster *Cluster
}

func (c corrections) code(request kmsg.Request, code int16) int16 {
	switch code {
	case kerr.ProducerFenced.Code:
		if !knowsProducerFenced(request) {
			return kerr.InvalidProducerEpoch.Code
		}
	case kerr.InvalidTxnState.Code:
		if produce, ok := request.(*kmsg.ProduceRequest); ok && c.stale(produce) {
			return kerr.InvalidProducerEpoch.Code
		}
	case kerr.IllegalGeneration.Code:
		if commit, ok := request.(*kmsg.OffsetCommitRequest); ok && c.evicted(commit.Group, commit.MemberID) {
			return kerr.UnknownMemberID.Code
		}
	case kerr.GroupIDNotFound.Code:
		if _, ok := request.(*kmsg.OffsetFetchRequest); ok {
			return 0
		}
	}
	return code
}

// knowsProducerFenced reports whether Apache Kafka answers this version of the
// request with PRODUCER_FENCED, which came with KIP-588.
func knowsProducerFenced(request kmsg.Request) bool {
	switch kmsg.Key(request.Key()) {
	case kmsg.InitProducerID:
		return request.GetVersion() >= 4
	case kmsg.AddPartitionsToTxn, kmsg.AddOffsetsToTxn, kmsg.EndTxn:
		return request.GetVersion() >= 2
	default:
		return false
	}
}

func (c corrections) evicted(group, member string) bool {
	info := c.fake.GroupInfo(group)
	isMember := func(m kfake.GroupMember) bool { return m.MemberID == member }
	return info != nil && !slices.ContainsFunc(info.Members, isMember)
}

// firstImplicitProduce is the version from which a write adds its partition to the transaction (KIP-890).
const firstImplicitProduce = 12

// fenced picks the stale writes that kfake would refuse only after opening an empty transaction for them.
// That one would time out or be claimed, and leave a marker that Apache Kafka never writes.
func (c corrections) fenced(produce *kmsg.ProduceRequest) bool {
	return produce.Version >= firstImplicitProduce && c.stale(produce)
}

// stale reports whether a transactional write comes from an epoch that a newer producer has replaced.
func (c corrections) stale(produce *kmsg.ProduceRequest) bool {
	var batch kmsg.RecordBatch
	if produce.TransactionID == nil || len(produce.Topics) == 0 || len(produce.Topics[0].Partitions) == 0 ||
		batch.ReadFrom(produce.Topics[0].Partitions[0].Records) != nil {
		return false
	}
	current, err := kadm.NewClient(c.cluster.client).DescribeTransactions(context.Background(), *produce.TransactionID)
	return err == nil && batch.ProducerEpoch < current[*produce.TransactionID].ProducerEpoch
}
