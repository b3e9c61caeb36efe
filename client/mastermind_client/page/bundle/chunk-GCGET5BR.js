import{g as d}from"./chunk-H4JX5TAR.js";import{e as m,g as b,l,q as a}from"./chunk-YTMG2MSN.js";function k({key:t,at:c,title:e,summary:o,outcome:n},s){return m`
<a href=${s} data-subject=${t} @click=${()=>a.remember("last-opened",t)}>
<strong>${d(c)}</strong>
<bdi>${n}</bdi>
<small class="muted">${e} · ${o}</small>
</a>`}function w(){let t=`a[data-subject="${a.recall("last-opened")}"]`;return a.remember("last-opened",null),()=>document.querySelector(t)}function x(t,c,e,o,n){let s=r=>l.tr("Page {number} of {pages}",{number:r,pages:o}),i=r=>{var u;t.choose({[c]:r===1?"":String(r)}),t.app.announce(s(r)),(u=document.getElementById(`${c}-title`))==null||u.focus(),n==null||n()},$=m`
<div class="pager">
<button ?disabled=${e===1} @click=${()=>i(e-1)}>
${l.trc("a button: of games","Newer")}
</button>
<span>${s(e)}</span>
<button ?disabled=${e===o} @click=${()=>i(e+1)}>
${l.trc("a button: of games","Older")}
</button>
</div>`;return o>1?$:b}export{k as a,w as b,x as c};
