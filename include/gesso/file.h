/// Loading scenes and Unity's prefabs and scenes. Needs a build with GESSO_FILES.
#ifndef GESSO_FILE_H
#define GESSO_FILE_H

#include <gesso/property.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef enum gesso_file_kind { GESSO_FILE_NONE, GESSO_FILE_PLAIN, GESSO_FILE_FOLDER } gesso_file_kind;

/// Takes the next bytes of a file. False means that no more are wanted.
typedef bool (*gesso_take_bytes)(void *taker, const void *bytes, size_t size);

/// Takes one name in a folder, with its gesso_file_kind. False means that no more are wanted.
typedef bool (*gesso_take_name)(void *taker, const char *name, int32_t kind);

/// How a load reaches files: replace it to load from an archive or from memory.
/// Paths are UTF-8, with "/" between their parts. Scenes need only `read`.
typedef struct gesso_files {
    /// Passes the file's bytes to `take`, in pieces of any size. Stopping when told to is a success.
    /// Returns GESSO_ERROR_NOT_FOUND if there is no such file, GESSO_ERROR_IO if it cannot be read, and
    /// GESSO_ERROR_OUTSIDE if it may not. It may refuse one of over 512 MiB with GESSO_ERROR_LIMIT.
    gesso_result (*read)(void *user, const char *path, gesso_take_bytes take, void *taker);
    /// Passes each name in a folder but "." and ".." to `take`, in any order. Results are as for `read`.
    gesso_result (*list)(void *user, const char *path, gesso_take_name take, void *taker);
    /// The gesso_file_kind of what is at the path.
    int32_t (*kind)(void *user, const char *path);
    /// Passes the path's absolute form, with links followed, to `take`. Null if paths have only one form.
    gesso_result (*resolve)(void *user, const char *path, gesso_take_bytes take, void *taker);
    void *user;
} gesso_files;

/// What loads can share: a Unity project's index of GUIDs, decoded pictures, and the parsed files that screens depend
/// on. It changes no result. It never looks at a file again, so use one cache with one `files`, while they do not
/// change. Loads on different threads may share one, if its allocator and their `files` allow that too.
typedef struct gesso_load_cache gesso_load_cache;

/// Start from gesso_load_options_default().
typedef struct gesso_load_options {
    uint32_t marker;     ///< Set by Gesso; leave as is.
    gesso_node parent;   ///< What the file's top-level nodes go under. By default they are screens of their own.
    const char *project; ///< A Unity project's root folder. By default it is looked for above the file.
    gesso_files files;   ///< Default: all the operating system's. For strangers' files, see fence.h.
    bool pixels;         ///< False reads only the sizes of pictures, which is enough for layout. Default true.
    /// False reads only the sizes of the sprites that no active node of a Unity file uses, which is quicker for one
    /// picture of it as it was saved. Such a sprite is a plain colour if it comes to be drawn. Default true.
    bool hidden_pixels;
    /// Returns the system's font of a family and style, such as "Noto Sans" and "Bold", or the zero font. It is asked
    /// where a Unity project names a font and lacks its file, and may create fonts but change nothing else.
    /// Bytes that the font borrows must outlive the context. Default none.
    gesso_font (*find_family)(void *user, gesso_context *ui, const char *family, const char *style);
    void *find_family_user;
    gesso_load_cache *cache; ///< Default none.
    /// Told of each file that the result depends on, perhaps more than once: also those that are missing or come from
    /// the cache, but not the ".meta" files that were only searched through. Default none.
    void (*depend)(void *user, const char *path);
    void *depend_user;
} gesso_load_options;

/// Whether the files are to blame for a notice.
typedef enum gesso_fault {
    GESSO_FAULT_NONE,    ///< It is beyond Gesso, as scripts and models are, or it does no harm.
    GESSO_FAULT_MISSING, ///< A file, or a part of one, is referred to and is not there.
    GESSO_FAULT_BROKEN,  ///< A file is there, and is damaged, conflicted or a Git LFS pointer.
} gesso_fault;

/// Something that was missing or not understood. The rest of the file was loaded without it.
typedef struct gesso_notice {
    const char *kind;    ///< A short fixed phrase, such as "missing sprite".
    const char *subject; ///< Which one, such as its path or GUID.
    const char *file;    ///< Where it was first met.
    uint32_t line;       ///< From 1; 0 is unknown.
    uint32_t count;      ///< How often it was met.
    int32_t fault;       ///< A gesso_fault.
} gesso_notice;

typedef enum gesso_remark_kind {
    /// It refers to an asset that no ".meta" file declares. The subject is its kind and GUID, as in "sprite 12ab...".
    GESSO_REMARK_MISSING,
    GESSO_REMARK_SCRIPT,   ///< It has behaviour that is not run.
    GESSO_REMARK_ANIMATOR, ///< It has an Animator or an Animation.
    GESSO_REMARK_STAND_IN, ///< Its sprite, texture, font or shader could not be used, so it looks different in Unity.
    GESSO_REMARK_HIT_AREA, ///< Its transparent image stands for a graphic that draws nothing, or that a script draws.
    /// It is the root of a prefab instance, which is at `file` and `line` and has that `id`. The subject is the
    /// prefab's path. Of a node's several, the innermost comes first.
    GESSO_REMARK_INSTANCE,
    GESSO_REMARK_NESTED,   ///< It comes from a nested prefab, in which its GameObject has that `id`.
    GESSO_REMARK_OVERRIDE, ///< An instance overrides the property that the subject names, such as "color".
} gesso_remark_kind;

/// What a file says of a node that its components do not. A Gesso scene has only overrides, the outermost last.
typedef struct gesso_remark {
    gesso_node node; ///< For a missing prefab, the nearest that was made, which may be none.
    int64_t id;
    const char *subject, *file; ///< Empty where the kind has none.
    uint32_t line;
    int32_t kind; ///< A gesso_remark_kind.
} gesso_remark;

/// What a load made and what it left out. Free it with gesso_load_report_free().
typedef struct gesso_load_report {
    const gesso_node *roots; ///< The top-level nodes, in the file's order.
    uint32_t root_count;
    const gesso_notice *notices; ///< One for each kind and subject, in the order in which they were met.
    uint32_t notice_count;
    const gesso_remark *remarks;
    uint32_t remark_count;
    /// An asset is missing, and may be in a package that the Unity project's manifest names but that is not there.
    bool has_unresolved_packages;
} gesso_load_report;

/// The operating system's files, for a replacement that wraps them. It reads no device or pipe, which might never end,
/// but for "/dev/stdin", "/dev/null" and "/dev/fd/N".
GESSO_API gesso_files gesso_system_files(void);

GESSO_API gesso_load_options gesso_load_options_default(void);

/// `allocator` may be null. Past `budget` bytes, what was used longest ago is dropped; indexes, and what a load is
/// using, come on top of that. Returns null when memory runs out.
GESSO_API gesso_load_cache *gesso_load_cache_create(const gesso_allocator *allocator, size_t budget);

/// No load may be using it. What was loaded does not need it. Null is allowed.
GESSO_API void gesso_load_cache_destroy(gesso_load_cache *cache);

/// Adds a file's nodes, textures and sprites to the context. A name that ends in ".prefab" or ".unity" is
/// Unity's; any other is a Gesso scene, in YAML or JSON. Unless it is given a parent, a file that names a
/// colour space also sets the screen's. `options` may be null for the defaults, and `report` may be null.
/// After a failure the context is as it was, the report is empty, and gesso_error() has the file, place and cause.
GESSO_API gesso_result gesso_load(gesso_context *ui, const char *path, const gesso_load_options *options,
                                  gesso_load_report *report);

/// Loads a scene or prefab with one root as an inactive node, for gesso_node_instantiate(). Unlike a screen's, the root
/// is not made a canvas. Returns the zero node on failure.
GESSO_API gesso_node gesso_load_template(gesso_context *ui, const char *path, const gesso_load_options *options);

/// Makes a font, with the defaults, from a TTF or OTF file or a TTC's first face. Its name is `path`.
/// Returns the zero font on failure.
GESSO_API gesso_font gesso_font_from_file(gesso_context *ui, const char *path);

/// Frees what the report holds and empties it. The nodes stay.
GESSO_API void gesso_load_report_free(gesso_context *ui, gesso_load_report *report);

/// Sets a property from text. `target` is "PATH:key", with a path as for gesso_find() and a key as for gesso_set().
/// `text` is a value as a scene has it, such as "[0, 40]" or "sliced", but names, paths and colours take no quotes.
/// A key that names a whole component or group, such as "grid_layout_group.padding", takes a map of those to change.
GESSO_API gesso_result gesso_set_from_text(gesso_context *ui, const char *target, const char *text);

/// The name of the texture, sprite, font, material or text sprites that a value holds, or null.
GESSO_API const char *gesso_asset_name(const gesso_context *ui, const gesso_value *value);

/// One scalar of a file. All of it is valid during the call only.
typedef struct gesso_file_value {
    const char *const *keys; ///< Those that lead to it, outermost first. An item of a list has its index, such as "0".
    const char *text;
    uint32_t key_count, line;
} gesso_file_value;

/// Passes each scalar of a YAML or JSON file to `take`, in order, until that returns false: for tools that keep their
/// settings beside screens. `options` say how to reach it, and may be null.
/// On failure gesso_error() has the file, place and cause.
GESSO_API gesso_result gesso_read_values(gesso_context *ui, const char *path, const gesso_load_options *options,
                                         bool (*take)(void *user, const gesso_file_value *value), void *user);

/// Reads "#rrggbb" or "#rrggbbaa" in either letter case. Returns false, and leaves `color`, for anything else.
GESSO_API bool gesso_color_from_text(const char *text, gesso_color *color);

#ifdef __cplusplus
}
#endif
#endif
