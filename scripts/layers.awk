# The body of scripts/check-layers. Its first file is the table, and the rest are C.

function breach(where, what) {
    print where ": " what
    failed = 1
}

# The row of the table that a file is held to, which is also the group of a header.
function layer_of(file,    parts, depth) {
    if (file in group)
        return group[file]
    if (file ~ /^</)
        return group["<*>"]
    depth = split(file, parts, "/")
    if (file ~ /^include\//)
        return depth == 4 ? parts[3] : ""
    return depth > 2 ? parts[2] : "main"
}

# "life" for src/rules/life/drain.c and for include/luckbook/rules/life.h.
function subject_of(file) {
    if (!sub(/^(src|include\/luckbook)\/rules\//, "", file))
        return ""
    sub(/[\/.].*/, "", file)
    return file
}

function folder_of(file) {
    sub(/[^\/]*$/, "", file)
    return file
}

# Checks `header`, and all that it includes in turn, against the row of `file`.
function follow(file, where, header, route,    layer, i) {
    if ((file, header) in followed)
        return
    followed[file, header] = 1
    layer = layer_of(file)
    if (layer == "" || layer_of(header) == "") # which is said once, of that header
        return
    if (!((layer, layer_of(header)) in may)) {
        breach(where, layer " may not use " layer_of(header) ": " route header)
        return
    }
    if (layer == "rules" && rank[subject_of(header)] > rank[subject_of(file)])
        breach(where, subject_of(file) " comes before " subject_of(header) ": " route header)
    for (i = 1; i <= count[header]; i++)
        follow(file, where, included[header, i], route header " -> ")
}

function is_variable(line) {
    if (line !~ /^([A-Za-z_]| +static )/ || line ~ /^(typedef|enum|struct \{|_Static_assert)/)
        return 0
    if (!sub(/ *[[=;].*/, "", line) || line ~ /[()]/)
        return 0
    sub(/.*\*/, "", line) # what counts in a pointer is its own const
    return line !~ /(^| )const /
}

function writes_ink(line) {
    gsub(/"([^"\\]|\\.)*"/, "", line)
    return line ~ /(^|[^A-Za-z0-9_])(PLAIN|STRONG|DIM|GOOD|WARN|BAD|LIFE|LUCK|TITLE)([^A-Za-z0-9_]|$)/
}

NR == FNR {
    for (i = 2; i <= NF; i++) {
        if ($1 == "group" && i > 2)
            group[$i ~ /^</ ? $i : "include/luckbook/" $i ".h"] = $2
        else if ($1 == "uses" && i > 2)
            may[$2, $i] = has_row[$2] = 1
        else if ($1 == "order")
            rank[$i] = i
        else if ($1 == "crowded")
            most_files = $i
        else if ($1 == "pure")
            pure[$i] = 1
        else if ($1 == "inkless")
            inkless[$i] = 1
        else if ($1 == "impure")
            impure = impure (impure ? "|" : "") $i
    }
    next
}

FNR == 1 {
    files[++file_count] = FILENAME
    exists[FILENAME] = 1
    layer = layer_of(FILENAME)
    if (!(layer in has_row))
        breach(FILENAME, "is in no layer of scripts/layers.txt")
    if (layer == "rules" && !rank[subject_of(FILENAME)])
        breach(FILENAME, "is in no subject of scripts/layers.txt")
    if (++files_in[folder_of(FILENAME)] == most_files + 1)
        breach(folder_of(FILENAME), "holds more than " most_files " files, so split it by subject")
}

/^ *# *include/ && match($0, /[<"][^>"]*[>"]/) {
    header = substr($0, RSTART, RLENGTH)
    name = substr(header, 2, RLENGTH - 2)
    if (name ~ /\.inc$/) # a file's bytes, which the Makefile embeds
        next
    if (name ~ /^luckbook\//)
        header = "include/" name
    else if (header ~ /^"/)
        header = (name ~ /\// ? "src/" : folder_of(FILENAME)) name
    included[FILENAME, ++count[FILENAME]] = header
    line_of[FILENAME, count[FILENAME]] = FNR
}

(layer in pure) && is_variable($0) {
    breach(FILENAME ":" FNR, layer " may keep no variable between calls")
}

(layer in pure) && $0 ~ "(^|[^A-Za-z0-9_])(" impure ")\\(" {
    breach(FILENAME ":" FNR, layer " may not call an impure function")
}

(layer in inkless) && writes_ink($0) {
    breach(FILENAME ":" FNR, layer " may not write ink")
}

layer != "store" && /"(SELECT|INSERT|UPDATE|DELETE|CREATE|PRAGMA) / {
    breach(FILENAME ":" FNR, "only store may hold SQL")
}

END {
    for (f = 1; f <= file_count; f++) {
        file = files[f]
        for (n = 1; n <= count[file]; n++) {
            header = included[file, n]
            where = file ":" line_of[file, n]
            foreign = header ~ /^src\// && layer_of(header) != layer_of(file)
            if (header !~ /^</ && (foreign || !(header in exists)))
                breach(where, header " is neither public nor of this layer")
            else
                follow(file, where, header, "")
        }
    }
    exit failed
}
