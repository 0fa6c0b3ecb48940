// Hints for the few functions whose speed depends on what is inlined, or on what is in the cache.
#ifndef GESSO_BASE_INLINE_H
#define GESSO_BASE_INLINE_H

// Without optimisation nothing would fold away, and GCC would warn of branches that are never taken.
#if defined(__GNUC__) && defined(__OPTIMIZE__)
// So that its constant arguments fold away.
#define ALWAYS_INLINE static inline __attribute__((always_inline))
// So that a rare path costs its caller no registers.
#define NEVER_INLINE static __attribute__((noinline))
#define PREFETCH(address) __builtin_prefetch(address)
#else
#define ALWAYS_INLINE static inline
#define NEVER_INLINE static
#define PREFETCH(address) ((void)(address))
#endif

#endif
