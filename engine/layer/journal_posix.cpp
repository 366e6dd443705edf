// SPDX-License-Identifier: GPL-3.0-or-later
// The journal is a shared mapping, so the kernel keeps it when the process dies. Only a small window of it is mapped at
// a time, and no descriptor stays open, as programs close those that they do not know.
#include "engine/layer/journal.h"

#include <atomic>
#include <cstdlib>
#include <cstring>
#include <fcntl.h>
#include <mutex>
#include <pthread.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <unistd.h>
#include <utility>

namespace clwb::layer {
namespace {

class Journal
{
public:
    std::mutex mutex;
    std::string folder;
    JournalHeader *header = nullptr;

    std::uint32_t add(const Entry &entry)
    {
        const std::uint32_t call = entry.kind == EntryKind::Begin ? ++m_calls : entry.call;
        if (!m_started)
            start();
        if (!header || header->full != 0)
            return call;
        const std::string_view text = entry.text.substr(0, JournalHeader::maxBytes);
        const EntryHeader head{entry.kind, static_cast<std::uint8_t>(entry.words.size()), entry.index, call,
                               static_cast<std::uint32_t>(text.size())};
        if (put(&head, sizeof head) && put(entry.words.data(), entry.words.size_bytes()) &&
            put(text.data(), text.size())) {
            std::atomic_ref(header->end).store(m_at, std::memory_order_release);
            header->calls = m_calls;
        } else {
            header->full = 1;
        }
        return call;
    }

    /// A forked child must not write into its parent's file.
    void forget()
    {
        unmap(std::exchange(header, nullptr), sizeof *header);
        unmap(std::exchange(m_window, nullptr), windowBytes);
        m_started = false;
    }

private:
    static constexpr Word windowBytes = 256 << 10;

    static void unmap(void *memory, Word bytes)
    {
        if (memory)
            munmap(memory, bytes);
    }

    /// The space is reserved first: a full disk would otherwise be a SIGBUS in the program, and a limit a SIGXFSZ.
    void *map(Word offset, Word bytes) const
    {
        rlimit limit{};
        getrlimit(RLIMIT_FSIZE, &limit);
        if (offset + bytes > std::min<Word>(limit.rlim_cur, JournalHeader::maxBytes))
            return nullptr;
        const int file = open(m_path.c_str(), O_RDWR | O_CLOEXEC);
        if (file < 0)
            return nullptr;
        void *memory = MAP_FAILED;
        if (posix_fallocate(file, static_cast<off_t>(offset), static_cast<off_t>(bytes)) == 0)
            memory = mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_SHARED, file, static_cast<off_t>(offset));
        close(file);
        return memory == MAP_FAILED ? nullptr : memory;
    }

    void start()
    {
        m_started = true;
        m_path = folder + '/' + std::to_string(getpid()) + "-XXXXXX" + journalEnding;
        const int file = mkostemps(m_path.data(), sizeof journalEnding - 1, O_CLOEXEC);
        if (file < 0)
            return;
        close(file);
        m_at = m_windowEnd = JournalHeader::firstEntry;
        header = static_cast<JournalHeader *>(map(0, sizeof *header));
        if (header)
            *header = {JournalHeader::expectedMagic, JournalHeader::formatVersion, m_at};
    }

    bool put(const void *data, Word bytes)
    {
        for (Word done = 0; done < bytes;) {
            if (m_at == m_windowEnd) {
                unmap(m_window, windowBytes);
                m_window = static_cast<char *>(map(m_at, windowBytes));
                if (!m_window)
                    return false;
                m_windowEnd += windowBytes;
            }
            const Word part = std::min(bytes - done, m_windowEnd - m_at);
            std::memcpy(m_window + windowBytes - (m_windowEnd - m_at), static_cast<const char *>(data) + done, part);
            done += part;
            m_at += part;
        }
        return true;
    }

    std::string m_path;
    bool m_started = false;
    std::uint32_t m_calls = 0;
    char *m_window = nullptr;
    Word m_windowEnd = 0;
    Word m_at = 0;
};

/// Never destroyed: programs release their objects in destructors that run after ours.
Journal &journal()
{
    static Journal &only = *new Journal;
    return only;
}

} // namespace

void openJournal(const std::string &folder)
{
    journal().folder = folder;
    pthread_atfork([] { journal().mutex.lock(); }, [] { journal().mutex.unlock(); },
                   [] {
                       journal().forget();
                       journal().mutex.unlock();
                   });
}

std::uint32_t append(Entry entry)
{
    const std::scoped_lock lock(journal().mutex);
    return journal().add(entry);
}

void markExited()
{
    if (journal().header)
        journal().header->exited = 1;
}

} // namespace clwb::layer
