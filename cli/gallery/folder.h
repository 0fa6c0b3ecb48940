// The folder that a gallery is written to: a page, and beside it a folder of files that are named by their content.
// So equal pictures are kept once, the old page works until the new one is in place, and no browser shows a stale one.
#ifndef GESSO_CLI_GALLERY_FOLDER_H
#define GESSO_CLI_GALLERY_FOLDER_H

#include "command.h"
#include "find_screens.h"
#include "html.h"

#define GALLERY_FILES "gesso-gallery"

typedef struct stored_name {
    char text[sizeof "0123456789abcdef.png"];
} stored_name;

typedef struct gallery_folder {
    char *page_path, *files_path;
    path_list stored; // The names that this run has stored.
    _Atomic bool has_failed;
} gallery_folder;

// Makes the folders of -o, or complains. It refuses to replace a page that is not a gallery. Close it either way.
bool open_gallery_folder(const arguments *args, gallery_folder *folder);
void close_gallery_folder(gallery_folder *folder);

// `extension` is "png" or "js". Any thread may call it. After a failure it complains and sets `has_failed`.
bool store_file(gallery_folder *folder, const void *bytes, size_t size, const char *extension, stored_name *name);

// As open_whole_file(), and marks the page as a gallery.
bool open_gallery_page(const gallery_folder *folder, const char *title, const char *style, whole_file *page);

// Removes what earlier runs stored and this one has not.
bool remove_stale_files(gallery_folder *folder);

#endif
