// Not part of the public interface: the only class that sends through MPI.
#pragma once

#include <whowins/detail/transport.hpp>

#include <mpi.h>

#include <algorithm>
#include <stdexcept>
#include <thread>
#include <vector>

namespace whowins::detail {

/// Duplicates the communicator that it is given, so its messages never mix with the program's.
class MpiTransport final : public Transport {
public:
  explicit MpiTransport(MPI_Comm ranks) {
    require_thread_support();
    MPI_Comm_dup(ranks, &all_);
    MPI_Comm_size(all_, &ranks_);
    int rank = 0;
    MPI_Comm_rank(all_, &rank);
    MPI_Comm machine = MPI_COMM_NULL;
    MPI_Comm_split_type(all_, MPI_COMM_TYPE_SHARED, 0, MPI_INFO_NULL, &machine);
    int local_ranks = 1;
    MPI_Comm_size(machine, &local_ranks);
    placement_ = {rank == 0, static_cast<unsigned>(local_ranks),
                  count_ranks_sharing_cores(machine, local_ranks)};
    MPI_Comm_free(&machine);
  }

  ~MpiTransport() override {
    MPI_Waitall(static_cast<int>(shutdown_requests_.size()), shutdown_requests_.data(),
                MPI_STATUSES_IGNORE);
    MPI_Comm_free(&all_);
  }

  MpiTransport(const MpiTransport&) = delete;
  MpiTransport& operator=(const MpiTransport&) = delete;

  Placement placement() const override { return placement_; }
  unsigned ranks() const override { return static_cast<unsigned>(ranks_); }
  void send(unsigned rank, const std::string& text) override {
    if (text.size() > INT32_MAX)
      throw std::length_error("the position is too large to send to another rank");
    MPI_Send(text.data(), static_cast<int>(text.size()), MPI_BYTE, static_cast<int>(rank), 0, all_);
  }
  void send_shutdown(unsigned rank) override {
    MPI_Isend(nullptr, 0, MPI_BYTE, static_cast<int>(rank), 0, all_,
              &shutdown_requests_.emplace_back());
  }

  bool has_message() override {
    int arrived = 0;
    // MPI advances a pending message during a probe that finds nothing, so it can take a second
    // probe to see the message.
    for (int probe = 0; probe < 2 && arrived == 0; ++probe)
      MPI_Iprobe(MPI_ANY_SOURCE, 0, all_, &arrived, MPI_STATUS_IGNORE);
    return arrived != 0;
  }

  // MPI's blocking calls spin, which would take a core from a rank that has work.
  std::optional<Message> receive() override {
    if (!has_message()) {
      std::this_thread::sleep_for(std::chrono::microseconds(50));
      return std::nullopt;
    }
    MPI_Status status;
    MPI_Probe(MPI_ANY_SOURCE, 0, all_, &status);
    int size = 0;
    MPI_Get_count(&status, MPI_BYTE, &size);
    Message message{static_cast<unsigned>(status.MPI_SOURCE), std::string(size, '\0')};
    MPI_Recv(message.text.data(), size, MPI_BYTE, status.MPI_SOURCE, 0, all_, MPI_STATUS_IGNORE);
    return message;
  }

private:
  /// A search runs several threads, but only the thread that started it calls MPI.
  static void require_thread_support() {
    int level = MPI_THREAD_SINGLE;
    int is_main = 0;
    MPI_Query_thread(&level);
    MPI_Is_thread_main(&is_main);
    if (level < MPI_THREAD_FUNNELED)
      throw std::runtime_error(
          "MPI provides only MPI_THREAD_SINGLE, but the search needs MPI_THREAD_FUNNELED");
    if (level < MPI_THREAD_SERIALIZED && is_main == 0)
      throw std::runtime_error(
          "only the thread that started MPI may solve, unless MPI provides MPI_THREAD_SERIALIZED");
  }

  static unsigned count_ranks_sharing_cores(MPI_Comm machine, int ranks) {
    const CoreSet own = allowed_cores();
    std::vector<CoreSet> all(ranks);
    MPI_Allgather(&own, sizeof own, MPI_BYTE, all.data(), sizeof own, MPI_BYTE, machine);
    const auto sharing =
        std::ranges::count_if(all, [&own](const CoreSet& other) { return (other & own).any(); });
    return std::max(static_cast<unsigned>(sharing), 1U);
  }

  MPI_Comm all_ = MPI_COMM_NULL;
  int ranks_ = 1;
  Placement placement_;
  std::vector<MPI_Request> shutdown_requests_;
};

} // namespace whowins::detail
