// Hints for the few functions whose speed depends on what is inlined.
#ifndef GESSO_BASE_INLINE_H
#define GESSO_BASE_INLINE_H

#ifdef __GNUC__
// So that its constant arguments fold away.
#define ALWAYS_INLINE static inline __attribute__((always_inline))
// So that a rare path costs its caller no registers.
#define NEVER_INLINE static __attribute__((noinline))
#else
#define ALWAYS_INLINE static inline
#define NEVER_INLINE static
#endif

#endif
