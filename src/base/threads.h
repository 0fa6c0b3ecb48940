// The system's threads, locks and conditions under one set of names.
#ifndef GESSO_BASE_THREADS_H
#define GESSO_BASE_THREADS_H

#ifdef _WIN32
#include <windows.h>
typedef HANDLE thread;
typedef SRWLOCK mutex;
typedef CONDITION_VARIABLE condition;
#define THREAD_RESULT DWORD WINAPI
#define start_thread(handle, main, data) ((*(handle) = CreateThread(NULL, 0, main, data, 0, NULL)) != NULL)
#define join_thread(handle) (WaitForSingleObject(handle, INFINITE), CloseHandle(handle))
#define init_mutex InitializeSRWLock
#define free_mutex (void)
#define lock AcquireSRWLockExclusive
#define unlock ReleaseSRWLockExclusive
#define init_condition InitializeConditionVariable
#define free_condition (void)
#define wait_for(signal, guard) SleepConditionVariableSRW(signal, guard, INFINITE, 0)
#define wake_all WakeAllConditionVariable
#define online_processors() GetActiveProcessorCount(ALL_PROCESSOR_GROUPS)
#else
#include <pthread.h>
#include <unistd.h>
typedef pthread_t thread;
typedef pthread_mutex_t mutex;
typedef pthread_cond_t condition;
#define THREAD_RESULT void *
#define start_thread(handle, main, data) (pthread_create(handle, NULL, main, data) == 0)
#define join_thread(handle) pthread_join(handle, NULL)
#define init_mutex(guard) pthread_mutex_init(guard, NULL)
#define free_mutex pthread_mutex_destroy
#define lock pthread_mutex_lock
#define unlock pthread_mutex_unlock
#define init_condition(signal) pthread_cond_init(signal, NULL)
#define free_condition pthread_cond_destroy
#define wait_for pthread_cond_wait
#define wake_all pthread_cond_broadcast
#define online_processors() sysconf(_SC_NPROCESSORS_ONLN)
#endif

#endif
