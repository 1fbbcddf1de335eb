/* A gettext that translates nothing, for building GLib and Pango. */
#ifndef MAZEGEN_LIBINTL_H
#define MAZEGEN_LIBINTL_H

#define LC_MESSAGES LC_CTYPE
#define gettext(text) ((char *)(text))
#define dgettext(domain, text) gettext(text)
#define dcgettext(domain, text, category) gettext(text)
#define ngettext(one, many, count) gettext((count) == 1 ? (one) : (many))
#define dngettext(domain, one, many, count) ngettext(one, many, count)
#define textdomain(domain) ((char *)"messages")
#define bindtextdomain(domain, folder) ((void)(folder))
#define bind_textdomain_codeset(domain, codeset) ((char *)"UTF-8")

#endif
